package dev.rehear.serve;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.server.Connector;

/**
 * Closes connections that have begun a request and are slow to finish its head. No handler sees
 * such a request, and each byte that trickles in puts Jetty's idle timeout off.
 */
final class SlowHeads {
  /** A connection's counts when it last had no request begun, and the time of that. */
  private record Mark(long requests, long bytes, long nanos) {}

  private final Connector connector;
  private final Limits limits;
  private final Metrics metrics;
  private Map<EndPoint, Mark> marks = Map.of();

  SlowHeads(Connector connector, Limits limits, Metrics metrics) {
    this.connector = connector;
    this.limits = limits;
    this.metrics = metrics;
  }

  /** Looks at every connection. One thread calls it, several times within a deadline. */
  void sweep() {
    long now = System.nanoTime();
    Map<EndPoint, Mark> next = new HashMap<>();
    for (EndPoint endPoint : connector.getConnectedEndPoints()) {
      Connection connection = endPoint.getConnection();
      Mark mark = marks.getOrDefault(endPoint, new Mark(0, 0, now));
      if (!isInHead(connection, mark)) {
        next.put(endPoint, new Mark(connection.getMessagesOut(), connection.getBytesIn(), now));
      } else if (now - mark.nanos < limits.deadline().toNanos()) {
        next.put(endPoint, mark);
      } else {
        refuse(endPoint);
      }
    }
    marks = next;
  }

  private static boolean isInHead(Connection connection, Mark mark) {
    return connection.getMessagesIn() == mark.requests && connection.getBytesIn() > mark.bytes;
  }

  private void refuse(EndPoint endPoint) {
    metrics.refused(HttpStatus.REQUEST_TIMEOUT_408);
    String body = Reply.error(limits.tooSlow());
    String reply =
        "HTTP/1.1 408 Request Timeout\r\nConnection: close\r\nContent-Type: application/json\r\n"
            + ("Content-Length: " + body.length() + "\r\n\r\n" + body);
    try {
      endPoint.flush(ByteBuffer.wrap(reply.getBytes(US_ASCII)));
      endPoint.close();
    } catch (IOException gone) {
      endPoint.close(gone);
    }
  }
}
