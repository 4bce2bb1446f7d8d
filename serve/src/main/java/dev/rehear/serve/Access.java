package dev.rehear.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Request;
import org.jspecify.annotations.Nullable;

/** Decides who may use a server. */
final class Access {
  private static final String BEARER = "Bearer ";
  private static final Pattern LOOPBACK =
      Pattern.compile("(?i)localhost\\.?|127(\\.\\d{1,3}){3}|\\[(::|(0:){7})1]");

  private final String host;
  private final byte @Nullable [] token;

  Access(ServerOptions options) {
    host = options.host();
    token = options.token() == null ? null : options.token().getBytes(UTF_8);
  }

  /** Throws unless the request comes from a program that is allowed here. */
  void check(Request request) throws Refusal {
    HttpFields headers = request.getHeaders();
    // This server has no pages, so any page that calls it is another site's.
    String site = headers.get("Sec-Fetch-Site");
    if (headers.contains(HttpHeader.ORIGIN) || (site != null && !site.equals("none"))) {
      throw new Refusal(HttpStatus.FORBIDDEN_403, "web pages may not call this server");
    }
    if (token == null) {
      checkName(request.getHttpURI().getHost());
    } else if (!MessageDigest.isEqual(bearer(headers), token)) {
      throw new Refusal(
          HttpStatus.UNAUTHORIZED_401, "send the server's token as 'Authorization: Bearer TOKEN'");
    }
  }

  /** A site can point its own name at this machine, and a browser then sends no origin. */
  private void checkName(@Nullable String name) throws Refusal {
    if (name != null && !name.equalsIgnoreCase(host) && !LOOPBACK.matcher(name).matches()) {
      throw new Refusal(
          HttpStatus.FORBIDDEN_403,
          "without a token, this server answers only to localhost and loopback addresses");
    }
  }

  private static byte[] bearer(HttpFields headers) {
    String given = headers.get(HttpHeader.AUTHORIZATION);
    return given != null && given.regionMatches(true, 0, BEARER, 0, BEARER.length())
        ? given.substring(BEARER.length()).strip().getBytes(UTF_8)
        : new byte[0];
  }
}
