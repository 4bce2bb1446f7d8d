package dev.rehear.serve;

import dev.rehear.Action;
import dev.rehear.Answer;
import dev.rehear.Turn;
import io.prometheus.metrics.core.datapoints.CounterDataPoint;
import io.prometheus.metrics.core.metrics.Counter;
import io.prometheus.metrics.core.metrics.GaugeWithCallback;
import io.prometheus.metrics.core.metrics.Histogram;
import io.prometheus.metrics.expositionformats.PrometheusTextFormatWriter;
import io.prometheus.metrics.model.registry.PrometheusRegistry;
import io.prometheus.metrics.model.snapshots.Unit;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Locale;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpHeader;

/** What a server counts for Prometheus. No label holds anything that a caller said. */
final class Metrics {
  static final HttpField CONTENT_TYPE =
      new HttpField(HttpHeader.CONTENT_TYPE, PrometheusTextFormatWriter.CONTENT_TYPE);

  private final PrometheusRegistry registry = new PrometheusRegistry();
  private final Histogram latency =
      Histogram.builder()
          .name("rehear_request_duration_seconds")
          .help("From the first byte of a request to its answer.")
          .classicOnly()
          .classicExponentialUpperBounds(16e-6, 2, 17)
          .withoutExemplars()
          .register(registry);
  private final Counter turns =
      counter("rehear_turns_total", "Turns answered.", "action", "partial");
  private final Counter words =
      counter("rehear_words_total", "Words in the top hypotheses of finished turns.");
  private final Counter unknownWords =
      counter("rehear_unknown_words_total", "Those that are neither known nor part of a value.");
  private final Counter refusals =
      counter("rehear_refusals_total", "Requests that got an error.", "status");
  private final Counter reloads =
      counter("rehear_model_reloads_total", "Changes of the model's file.", "outcome");
  private final CounterDataPoint[] finished = byAction(false);
  private final CounterDataPoint[] partial = byAction(true);

  Metrics() {
    Runtime runtime = Runtime.getRuntime();
    GaugeWithCallback.builder()
        .name("rehear_heap_used_bytes")
        .help("The Java heap in use, garbage included.")
        .callback(gauge -> gauge.call((double) (runtime.totalMemory() - runtime.freeMemory())))
        .register(registry);
  }

  @SuppressWarnings("EnumOrdinal")
  void answered(Turn turn, Answer answer) {
    (turn.partial() ? partial : finished)[answer.result().action().ordinal()].inc();
    if (!turn.partial()) {
      words.inc(answer.words());
      unknownWords.inc(answer.unknownWords());
    }
  }

  void took(long nanos) {
    latency.observe(Unit.nanosToSeconds(nanos));
  }

  void refused(int status) {
    refusals.labelValues(Integer.toString(status)).inc();
  }

  void reloaded(boolean taken) {
    reloads.labelValues(taken ? "taken" : "refused").inc();
  }

  byte[] scrape() throws IOException {
    ByteArrayOutputStream text = new ByteArrayOutputStream();
    PrometheusTextFormatWriter.create().write(text, registry.scrape());
    return text.toByteArray();
  }

  private Counter counter(String name, String help, String... labels) {
    return Counter.builder()
        .name(name)
        .help(help)
        .labelNames(labels)
        .withoutExemplars()
        .register(registry);
  }

  private CounterDataPoint[] byAction(boolean isPartial) {
    return Arrays.stream(Action.values())
        .map(action -> action.name().toLowerCase(Locale.ROOT))
        .map(action -> turns.labelValues(action, Boolean.toString(isPartial)))
        .toArray(CounterDataPoint[]::new);
  }
}
