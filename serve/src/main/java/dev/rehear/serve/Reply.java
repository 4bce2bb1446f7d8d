package dev.rehear.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.nio.ByteBuffer;
import org.eclipse.jetty.http.HttpField;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.http.MimeTypes;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;

/** The way back to one request's client. Exactly one of its methods is called, once. */
record Reply(Response response, Callback done, Metrics metrics) {
  static final HttpField JSON = MimeTypes.Type.APPLICATION_JSON.getContentTypeField();

  /** What a request is answered with. */
  @SuppressWarnings("ArrayRecordComponent")
  record Body(HttpField type, byte[] bytes) {}

  void send(HttpField contentType, byte[] body) {
    response.getHeaders().put(contentType);
    response.write(true, ByteBuffer.wrap(body), done);
  }

  void refuse(Refusal refusal) {
    metrics.refused(refusal.status());
    response.setStatus(refusal.status());
    switch (refusal.status()) {
      case HttpStatus.UNAUTHORIZED_401 ->
          response.getHeaders().put(HttpHeader.WWW_AUTHENTICATE, "Bearer");
      case HttpStatus.SERVICE_UNAVAILABLE_503 ->
          response.getHeaders().put(HttpHeader.RETRY_AFTER, 1).put(HttpHeader.CONNECTION, "close");
      default -> {}
    }
    send(JSON, error(String.valueOf(refusal.getMessage())).getBytes(UTF_8));
  }

  /** Leaves it to Jetty, which answers with an error if the client is still there. */
  void fail(Throwable failure) {
    done.failed(failure);
  }

  /** The body of every refusal. */
  static String error(String message) {
    StringBuilder json = new StringBuilder("{\"error\":\"");
    JsonStringEncoder.getInstance().quoteAsString(message, json);
    return json.append("\"}\n").toString();
  }
}
