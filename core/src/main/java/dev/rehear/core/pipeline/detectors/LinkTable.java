package dev.rehear.core.pipeline.detectors;

import dev.rehear.features.store.ModelInput;
import dev.rehear.features.store.ModelOutput;

/**
 * Weighted links from sources to targets. Every source has the same number, those that it does not
 * use with the weight 0, so following them needs no branch.
 */
public final class LinkTable {
  /** The number of links from each source. */
  public static final int WIDTH = 6;

  /** Weights are whole multiples of this. */
  public static final float STEP = 1f / 256;

  /** A weight in the upper half of each, and a target in the lower. */
  private final int[] links;

  /** Makes links that all weigh 0, for {@link #set} to change before they are shared. */
  public LinkTable(int sources) {
    this(new int[sources * WIDTH]);
    for (int i = 0; i < links.length; i++) {
      links[i] = i % WIDTH; // apart, so that no sum waits for the one before
    }
  }

  private LinkTable(int[] links) {
    this.links = links;
  }

  static LinkTable read(ModelInput in, int sources, int targets) {
    int[] links = in.readInts(Integer.MIN_VALUE, Integer.MAX_VALUE);
    ModelInput.check(links.length == (long) sources * WIDTH, "links do not fit their sources");
    for (int link : links) {
      ModelInput.check((char) link < room(targets), "a link has no target");
    }
    return new LinkTable(links);
  }

  void write(ModelOutput out) {
    out.writeInts(links);
  }

  /** How many sums {@link #follow} needs for so many targets. */
  public static int room(int targets) {
    return Math.max(targets, WIDTH);
  }

  /** Sets one of a source's links, for a target under 65,536. */
  public void set(int source, int link, int target, float weight) {
    int steps = Math.max(Short.MIN_VALUE, Math.min(Short.MAX_VALUE, Math.round(weight / STEP)));
    links[source * WIDTH + link] = steps << Short.SIZE | target;
  }

  /** Adds the weights of a source's links, in steps and times a factor, to their targets' sums. */
  public void follow(int source, int factor, int[] sums) {
    for (int i = 0; i < WIDTH; i++) {
      int link = links[source * WIDTH + i];
      sums[(char) link] += factor * (link >> Short.SIZE);
    }
  }
}
