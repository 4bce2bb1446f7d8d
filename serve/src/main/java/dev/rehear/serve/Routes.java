package dev.rehear.serve;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.rehear.InterpreterPool;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.Semaphore;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.ConnectionMetaData;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** Sends each request that is allowed to what answers its path. */
final class Routes extends Handler.Abstract {
  private static final List<String> POST = List.of("POST");
  private static final List<String> GET = List.of("GET", "HEAD");

  private final Access access;
  private final Limits limits;
  private final InterpreterPool pool;
  private final Interpreting interpreting;
  private final Metrics metrics;
  private final Semaphore room;
  private final byte[] description;

  Routes(
      Access access,
      Limits limits,
      InterpreterPool pool,
      Interpreting interpreting,
      Metrics metrics)
      throws IOException {
    this.access = access;
    this.limits = limits;
    this.pool = pool;
    this.interpreting = interpreting;
    this.metrics = metrics;
    room = new Semaphore(limits.bufferedBytes());
    try (InputStream in = requireNonNull(Routes.class.getResourceAsStream("openapi.json"))) {
      description = in.readAllBytes();
    }
  }

  @Override
  public boolean handle(Request request, Response response, Callback done) throws IOException {
    Reply reply = new Reply(response, done, metrics);
    try {
      route(request, reply);
    } catch (Refusal refusal) {
      reply.refuse(refusal);
    }
    return true;
  }

  private void route(Request request, Reply reply) throws IOException, Refusal {
    String path = Request.getPathInContext(request);
    if (isOneTooMany(request.getConnectionMetaData())) {
      throw new Refusal(
          HttpStatus.SERVICE_UNAVAILABLE_503,
          "more than the limit of " + limits.connections() + " connections are open");
    }
    // A load balancer's probe has no token, and calls the server by any name.
    if (!path.equals("/health")) {
      access.check(request);
    }
    switch (path) {
      case "/v1/interpret" -> {
        allow(POST, request, reply);
        new BodyReader(request, reply, limits, room, interpreting).run();
      }
      case "/health" -> {
        allow(GET, request, reply);
        String health = "{\"status\":\"ok\",\"model\":\"" + pool.model().fingerprint() + "\"}\n";
        reply.send(Reply.JSON, health.getBytes(UTF_8));
      }
      case "/metrics" -> {
        allow(GET, request, reply);
        reply.send(Metrics.CONTENT_TYPE, metrics.scrape());
      }
      case "/openapi.json" -> {
        allow(GET, request, reply);
        reply.send(Reply.JSON, description);
      }
      default ->
          throw new Refusal(
              HttpStatus.NOT_FOUND_404,
              "the paths are /v1/interpret, /health, /metrics and /openapi.json");
    }
  }

  /** Only newcomers are turned away, so that a flood of them ends no call that is under way. */
  private boolean isOneTooMany(ConnectionMetaData connection) {
    return connection.getConnection().getMessagesIn() <= 1
        && connection.getConnector().getConnectedEndPoints().size() > limits.connections();
  }

  private static void allow(List<String> methods, Request request, Reply reply) throws Refusal {
    if (!methods.contains(request.getMethod())) {
      reply.response().getHeaders().put(HttpHeader.ALLOW, String.join(", ", methods));
      throw new Refusal(HttpStatus.METHOD_NOT_ALLOWED_405, "this path takes " + methods.get(0));
    }
  }
}
