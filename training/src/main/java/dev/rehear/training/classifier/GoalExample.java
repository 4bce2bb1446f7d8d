package dev.rehear.training.classifier;

import dev.rehear.features.ngrams.NgramBag;
import dev.rehear.features.vectors.SubwordBag;
import it.unimi.dsi.fastutil.floats.FloatArrayList;
import it.unimi.dsi.fastutil.floats.FloatList;
import it.unimi.dsi.fastutil.ints.IntArrayList;
import it.unimi.dsi.fastutil.ints.IntList;
import java.util.function.IntPredicate;

/** The inputs of one list or sentence with their values, its goal, and how much it counts. */
record GoalExample(IntList inputs, FloatList values, int goal, float weight) {
  static GoalExample of(SubwordBag bag, IntPredicate leftOut, int goal) {
    IntList inputs = new IntArrayList();
    FloatList values = new FloatArrayList();
    for (int i = 0; i < bag.size(); i++) {
      if (!leftOut.test(bag.ids()[i])) {
        inputs.add(bag.ids()[i]);
        values.add(bag.levels()[i] / (float) NgramBag.WHOLE);
      }
    }
    return new GoalExample(inputs, values, goal, 1);
  }

  GoalExample weighing(float other) {
    return new GoalExample(inputs, values, goal, other);
  }
}
