import dev.rehear.Action;
import dev.rehear.Concept;
import dev.rehear.Dialogue;
import dev.rehear.Frame;
import dev.rehear.Interpretation;
import dev.rehear.Interpreter;
import dev.rehear.Model;
import dev.rehear.NBest;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A booking call. Each line of standard input stands in for a list, with | between hypotheses. */
public class Booking {
  private final Interpreter interpreter;
  private final Dialogue dialogue = new Dialogue().today(LocalDate.of(2027, 3, 1));
  private final NBest nbest = new NBest();
  private final BufferedReader recognizer =
      new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));

  private Booking(Model model) {
    interpreter = model.newInterpreter();
  }

  public static void main(String[] args) throws IOException {
    Booking call = new Booking(Model.load(Path.of(args[0])));
    Map<String, String> booking = new TreeMap<>();
    for (String wanted : List.of("guests", "date", "city")) {
      while (!booking.containsKey(wanted)) {
        Frame answer = call.ask(booking.isEmpty() ? "welcome" : "ask_" + wanted);
        answer.concepts().forEach(concept -> booking.put(concept.name(), concept.value()));
      }
    }
    System.out.println("booked " + booking);
  }

  private Frame ask(String prompt) throws IOException {
    dialogue.prompt(prompt);
    while (true) {
      Interpretation result = listen(prompt);
      Frame frame = result.toFrame(); // the result itself lasts only until the next turn
      Action action = result.action();
      if (action == Action.ACCEPT || (action != Action.REJECT && confirm(frame))) {
        return frame;
      }
      dialogue.prompt(prompt).retry(); // the tries are weighed together
      if (action != Action.REJECT && frame.concepts().size() == 1) {
        Concept wrong = frame.concepts().get(0);
        dialogue.refuse(wrong.name(), wrong.value());
      }
    }
  }

  private boolean confirm(Frame frame) throws IOException {
    dialogue.prompt("check");
    frame.concepts().forEach(concept -> dialogue.mention(concept.name(), concept.value()));
    Interpretation result = listen("check");
    return result.action() == Action.ACCEPT && result.goal().equals("yes");
  }

  private Interpretation listen(String prompt) throws IOException {
    String line = recognizer.readLine();
    if (line == null) {
      throw new IOException("the caller hung up");
    }
    nbest.clear();
    for (String hypothesis : line.split("\\|")) {
      nbest.add(hypothesis);
    }
    Interpretation result = interpreter.interpret(dialogue, nbest);
    System.out.printf("%-9s %-26s %-8s %s%n", prompt, line, result.action(), result.toFrame());
    return result;
  }
}
