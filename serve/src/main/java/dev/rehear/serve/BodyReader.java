package dev.rehear.serve;

import java.io.IOException;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeoutException;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.util.thread.Scheduler;
import org.jspecify.annotations.Nullable;

/**
 * Gathers one request's body within the limits, and hands it on. No thread waits for a slow client,
 * and only the bytes that have arrived count against the room that all requests share.
 */
final class BodyReader implements Runnable {
  /** Answers a request whose body is whole. */
  interface Endpoint {
    Reply.Body answer(Request request, byte[] body, int length) throws IOException, Refusal;
  }

  private final Request request;
  private final Reply reply;
  private final Limits limits;
  private final Semaphore room;
  private final Endpoint endpoint;
  private byte[] body = {};
  private int length;
  private int held;
  private Scheduler.@Nullable Task deadline;

  BodyReader(Request request, Reply reply, Limits limits, Semaphore room, Endpoint endpoint) {
    this.request = request;
    this.reply = reply;
    this.limits = limits;
    this.room = room;
    this.endpoint = endpoint;
  }

  /** Reads what has arrived. Jetty calls it again when there is more. */
  @Override
  public void run() {
    try {
      checkSize(request.getLength());
      if (!readAvailable()) {
        awaitMore();
        return;
      }
      Reply.Body answer = endpoint.answer(request, body, length);
      finish();
      reply.send(answer.type(), answer.bytes());
    } catch (Refusal refusal) {
      finish();
      reply.refuse(refusal);
    } catch (IOException | RuntimeException | Error failure) {
      finish();
      reply.fail(failure);
    }
  }

  /** Returns whether the body is whole. */
  private boolean readAvailable() throws Refusal {
    for (Content.Chunk chunk = request.read(); chunk != null; chunk = request.read()) {
      if (Content.Chunk.isFailure(chunk, false)) {
        continue; // Jetty's idle timeout, which stopping shortens; only the deadline counts here.
      }
      if (Content.Chunk.isFailure(chunk)) {
        throw chunk.getFailure() instanceof TimeoutException
            ? new Refusal(HttpStatus.REQUEST_TIMEOUT_408, limits.tooSlow())
            : new Refusal(HttpStatus.BAD_REQUEST_400, "the body is cut short or badly framed");
      }
      try {
        makeRoom(length + chunk.remaining());
        length += chunk.get(body, length, chunk.remaining());
      } finally {
        chunk.release();
      }
      if (chunk.isLast()) {
        return true;
      }
    }
    return false;
  }

  private void makeRoom(int needed) throws Refusal {
    checkSize(needed);
    if (needed > body.length) {
      int capacity = Math.max(needed, Math.min(2 * body.length, limits.bodyBytes()));
      int share = Math.max(0, capacity - limits.freeBytes());
      if (share > held && !room.tryAcquire(share - held)) {
        throw new Refusal(
            HttpStatus.SERVICE_UNAVAILABLE_503, "too many requests are under way; try again");
      }
      held = share;
      body = Arrays.copyOf(body, capacity);
    }
  }

  private void checkSize(long bytes) throws Refusal {
    if (bytes > limits.bodyBytes()) {
      throw new Refusal(
          HttpStatus.PAYLOAD_TOO_LARGE_413,
          "the body is longer than the limit of " + limits.bodyBytes() + " bytes");
    }
  }

  private void awaitMore() {
    if (deadline == null) {
      deadline =
          request
              .getComponents()
              .getScheduler()
              .schedule(() -> request.fail(new TimeoutException()), limits.deadline());
    }
    request.demand(this);
  }

  /** Comes before the reply, so that the client's next request finds the room free. */
  private void finish() {
    if (held > 0) {
      room.release(held);
      held = 0;
    }
    if (deadline != null) {
      deadline.cancel();
    }
  }
}
