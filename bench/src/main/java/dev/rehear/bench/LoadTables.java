package dev.rehear.bench;

import static dev.rehear.bench.data.Fixture.LIVE;

import dev.rehear.bench.data.Fixture;
import java.util.List;

/** The parts of the suite that set rehear beside itself, on other corpora, inputs and threads. */
final class LoadTables {
  private static final Job LIST = Job.of(Work.LIST, LIVE);

  private LoadTables() {}

  static String lists(Harness harness) throws Exception {
    StringBuilder table =
        Ratios.head(
            1, "corpus", "takes", "in look-ups", "without the Vector API", "99th percentile");
    for (Fixture fixture :
        List.of(LIVE, Fixture.SNIPS, Fixture.EVI, Fixture.THAI, Fixture.SPANISH)) {
      Job job = Job.of(Work.LIST, fixture);
      table.append(
          Ratios.line(
              fixture.title(),
              harness.cost(job),
              harness.cost(job).over(harness.cost(Job.of(Work.ORDINARY_LOOK_UP, fixture))),
              harness.cost(job.withoutVectors()).time(),
              harness.percentile(job, 99)));
    }
    return table.toString();
  }

  static String inputs(Harness harness) throws Exception {
    Ratios table = new Ratios();
    Cost list = harness.cost(LIST);
    Cost hundred = harness.cost(Job.of(Work.HYPOTHESES, 100));
    table.within("1,000 hypotheses", harness.cost(Job.of(Work.HYPOTHESES, 1000)), "100", hundred);
    Cost network = harness.cost(Job.of(Work.NETWORK, 1));
    Cost alone = harness.cost(Job.of(Work.NETWORK, 0));
    table.within("a DSTC2 list with its confusion network", network, "the list alone", alone);
    Cost lattice = harness.cost(Job.of(Work.LIST, Fixture.COFFEE));
    table.within("a coffee order's lattice", lattice, "a DSTC2 list", list);
    for (String method : List.of("tree", "belief-ann2")) {
      Cost cost = harness.cost(Job.of(Work.METHOD, method));
      table.within("a DSTC2 list by `" + method + "`", cost, "by the default", list);
    }
    Cost small = harness.cost(Job.of(Work.LIST, Fixture.SMALL));
    Cost goals = harness.cost(Job.of(Work.LIST, Fixture.MANY_GOALS));
    table.within("500 goals", goals, "10 goals", small);
    Cost values = harness.cost(Job.of(Work.LIST, Fixture.MANY_VALUES));
    table.within("100,000 listed values", values, "1,000 values", small);
    return table.toString();
  }

  static String threads(Harness harness) throws Exception {
    Ratios table = new Ratios();
    Cost one = harness.cost(LIST);
    table.faster("a DSTC2 list, on two threads", harness.cost(LIST.onThreads(2)), "one", one);
    if (harness.hasNewJdk()) {
      Cost newer = harness.cost(LIST.onNewJdk());
      table.faster("one thread, on the newer JDK", newer, "on this one", one);
      Cost crowd =
          harness.cost(Job.of(Work.CROWD, 1).onNewJdk()).per(Crowd.THREADS * Crowd.TURNS_EACH);
      table.faster("10,000 virtual threads", crowd, "one thread, newer JDK", newer);
    }
    return table.toString();
  }
}
