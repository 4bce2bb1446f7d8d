package dev.rehear.serve;

import dev.rehear.Answer;
import dev.rehear.InterpreterPool;
import dev.rehear.Turn;
import dev.rehear.formats.RecognizerFormat;
import dev.rehear.formats.ResultWriter;
import dev.rehear.formats.TurnReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.Fields;
import org.jspecify.annotations.Nullable;

/** Answers {@code POST /v1/interpret}. */
final class Interpreting implements BodyReader.Endpoint {
  private static final HttpField JSON_LINES =
      new HttpField(HttpHeader.CONTENT_TYPE, "application/x-ndjson");

  /** What messages call the body. */
  private static final String NAME = "request";

  /** The answers wait in memory until the last is written, and a tiny turn has a long one. */
  private static final int MOST_TURNS = 1_000;

  private static final int USUAL_ANSWER_BYTES = 1024;

  private final InterpreterPool pool;
  private final Metrics metrics;
  private final ServerListener listener;
  private final @Nullable TurnLog log;

  Interpreting(
      InterpreterPool pool, Metrics metrics, ServerListener listener, @Nullable TurnLog log) {
    this.pool = pool;
    this.metrics = metrics;
    this.listener = listener;
    this.log = log;
  }

  @Override
  public Reply.Body answer(Request request, byte[] body, int length) throws IOException, Refusal {
    List<Turn> turns = read(request, body, length);
    ByteArrayOutputStream answers = new ByteArrayOutputStream(USUAL_ANSWER_BYTES);
    try (ResultWriter writer = ResultWriter.jsonl(answers)) {
      for (Turn turn : turns) {
        listener.received(pool.model(), turn);
        Answer answer = pool.answer(turn);
        writer.write(turn, answer.result(), answer.state());
        metrics.answered(turn, answer);
        if (log != null) {
          log.add(turn, answer);
        }
      }
    } catch (IllegalArgumentException unusableState) {
      throw badRequest(NAME + ": " + unusableState.getMessage());
    }
    metrics.took(System.nanoTime() - request.getBeginNanoTime());
    return new Reply.Body(turns.size() == 1 ? Reply.JSON : JSON_LINES, answers.toByteArray());
  }

  private static List<Turn> read(Request request, byte[] body, int length) throws Refusal {
    try {
      if (request.getHttpURI().getQuery() == null) {
        return List.of(TurnReader.parse(body, 0, length, NAME));
      }
      List<Turn> turns = format(request).parse(body, 0, length, NAME);
      if (turns.isEmpty() || turns.size() > MOST_TURNS) {
        throw badRequest("a reply must hold from 1 to " + MOST_TURNS + " turns");
      }
      return turns;
    } catch (IOException | IllegalArgumentException e) {
      throw badRequest(String.valueOf(e.getMessage()));
    }
  }

  private static RecognizerFormat format(Request request) throws Refusal {
    Fields query = Request.extractQueryParameters(request);
    String from = query.getValue("from");
    if (from == null || query.getSize() > 1) {
      throw badRequest("the only parameter is ?from=FORMAT");
    }
    return RecognizerFormat.named(from);
  }

  private static Refusal badRequest(String message) {
    return new Refusal(HttpStatus.BAD_REQUEST_400, message);
  }
}
