package dev.rehear.training;

import dev.rehear.training.frames.FrameTrainer;
import dev.rehear.training.papers.goals.GoalTrainer;
import dev.rehear.training.papers.goals.rescoring.Rescoring;
import dev.rehear.training.papers.trees.TopTrainer;
import dev.rehear.training.papers.trees.TreeMethodTrainer;
import dev.rehear.training.stages.MethodTrainer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Every method by name, in the order of the comparison table. */
final class Methods {
  private static final Map<String, MethodTrainer> ALL = new LinkedHashMap<>();

  static {
    ALL.put("top", new TopTrainer());
    ALL.put("tree", TreeMethodTrainer.standard());
    ALL.put("tree-structured", TreeMethodTrainer.structured());

    for (Rescoring rescoring : Rescoring.values()) {
      ALL.put(rescoring.method(), new GoalTrainer(rescoring));
    }

    ALL.put("default", new FrameTrainer());
  }

  private Methods() {}

  static List<String> names() {
    return List.copyOf(ALL.keySet());
  }

  static MethodTrainer named(String name) {
    MethodTrainer trainer = ALL.get(name);
    if (trainer == null) {
      throw new IllegalArgumentException("there is no method '" + name + "'; there are " + names());
    }
    return trainer;
  }
}
