package dev.rehear.serve;

import java.io.Closeable;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Gives each test a server of its own on loopback. */
@Timeout(120)
abstract class ServerFixture {
  static final String INTERPRET = "/v1/interpret";
  static final String THAI = "{\"nbest\": [\"thai please\"]}";

  @TempDir Path folder;
  final BlockingQueue<String> notes = new LinkedBlockingQueue<>();
  Server server;
  URI address;
  private final List<Closeable> opened = new ArrayList<>();

  Client start() throws IOException {
    return start(null, null, Limits.DEFAULT);
  }

  Client start(String token, Path log, Limits limits) throws IOException {
    Models.FIRST.save(model());
    server = new Server(new ServerOptions(model(), "127.0.0.1", 0, token, log), notes::add, limits);
    opened.add(server);
    address = server.start();
    return connect();
  }

  Client connect() throws IOException {
    Client client = new Client(address);
    opened.add(0, client);
    return client;
  }

  Path model() {
    return folder.resolve("model.rehear");
  }

  @AfterEach
  void closeAll() throws IOException {
    for (Closeable each : opened) {
      each.close();
    }
  }
}
