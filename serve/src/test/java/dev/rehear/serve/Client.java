package dev.rehear.serve;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.BufferedInputStream;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.URI;

/** One connection to a test's own server, which can send what a proper client would not. */
final class Client implements Closeable {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final String LENGTH = "Content-Length: ";

  record Response(int status, String body) {
    JsonNode json() throws IOException {
      return JSON.readTree(body);
    }
  }

  private final Socket socket;
  private final InputStream in;

  Client(URI server) throws IOException {
    socket = new Socket(server.getHost(), server.getPort());
    socket.setSoTimeout(20_000);
    socket.setTcpNoDelay(true);
    in = new BufferedInputStream(socket.getInputStream());
  }

  /** The head of a POST whose body will have so many bytes. */
  static String head(String path, int length, String... headers) {
    return head("POST " + path, LENGTH + length + "\r\n", headers);
  }

  Response get(String path, String... headers) throws IOException {
    return send(head("GET " + path, "", headers)).receive();
  }

  /** Posts JSON in which single quotes stand for double ones. */
  Response post(String path, String json, String... headers) throws IOException {
    String body = json.replace('\'', '"');
    return send(head(path, body.getBytes(UTF_8).length, headers) + body).receive();
  }

  Client send(String text) throws IOException {
    socket.getOutputStream().write(text.getBytes(UTF_8));
    return this;
  }

  boolean hasResponse() throws IOException {
    return in.available() > 0;
  }

  Response receive() throws IOException {
    int status = Integer.parseInt(line().split(" ", 3)[1]);
    int length = 0;
    for (String header = line(); !header.isEmpty(); header = line()) {
      length =
          header.startsWith(LENGTH) ? Integer.parseInt(header.substring(LENGTH.length())) : length;
    }
    return new Response(status, new String(in.readNBytes(length), UTF_8));
  }

  @Override
  public void close() throws IOException {
    socket.close();
  }

  private static String head(String request, String length, String... headers) {
    StringBuilder head = new StringBuilder(request + " HTTP/1.1\r\n" + length);
    for (String header : headers) {
      head.append(header).append("\r\n");
    }
    return head + (head.indexOf("Host:") < 0 ? "Host: localhost\r\n\r\n" : "\r\n");
  }

  private String line() throws IOException {
    StringBuilder line = new StringBuilder();
    for (int next = in.read(); next != '\n'; next = in.read()) {
      if (next < 0) {
        throw new EOFException();
      }
      line.append((char) next);
    }
    return line.toString().strip();
  }
}
