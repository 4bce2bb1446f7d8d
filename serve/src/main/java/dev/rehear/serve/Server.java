package dev.rehear.serve;

import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.rehear.InterpreterPool;
import java.io.Closeable;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.net.UnknownHostException;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.Executors;
import java.util.concurrent.ScheduledExecutorService;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.ByteBufferPool;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.ErrorHandler;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.HostPort;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jspecify.annotations.Nullable;

/** Serves a model over HTTP until it is closed. */
public final class Server implements Closeable {
  /** How soon a new model is noticed, against a look at the file each time. */
  private static final Duration POLL = Duration.ofMillis(250);

  /** Longer than load balancers keep an idle connection, so that they are the ones to close it. */
  private static final Duration IDLE = Duration.ofSeconds(75);

  /** No thread waits for a client, so more than a few for each core would only take turns. */
  private static final int THREADS = 8 + 2 * Runtime.getRuntime().availableProcessors();

  /** Holds most requests in one read, and the head of any answer. */
  private static final int BUFFER_BYTES = 2048;

  /**
   * Buffers are not pooled. After a malformed request, Jetty 12.1 can give a pooled one to two
   * connections, and one client then reads what another sent.
   */
  private final org.eclipse.jetty.server.Server jetty =
      new org.eclipse.jetty.server.Server(
          new QueuedThreadPool(THREADS), null, ByteBufferPool.NON_POOLING);

  private final ScheduledExecutorService timer = Executors.newScheduledThreadPool(2);
  private final Metrics metrics = new Metrics();
  private final ServerListener listener;
  private final ModelWatcher watcher;
  private final ServerConnector connector;
  private final SlowHeads slowHeads;
  private final @Nullable TurnLog log;

  /**
   * Loads the model. Nothing listens until {@link #start}.
   *
   * @throws IllegalArgumentException if the address is not loopback and there is no token
   */
  public Server(ServerOptions options, ServerListener listener) throws IOException {
    this(options, listener, Limits.DEFAULT);
  }

  Server(ServerOptions options, ServerListener listener, Limits limits) throws IOException {
    this.listener = listener;
    connector = connector(jetty, address(options), options.port(), limits);
    watcher = new ModelWatcher(options.model(), listener, metrics);
    slowHeads = new SlowHeads(connector, limits, metrics);
    log = options.log() == null ? null : new TurnLog(options.log(), listener);
    InterpreterPool pool = watcher.pool();
    Interpreting interpreting = new Interpreting(pool, metrics, listener, log);
    jetty.addConnector(connector);
    // Past the limit, requests are refused. Past twice that, connections wait to be accepted.
    jetty.addBean(new NetworkConnectionLimit(2 * limits.connections(), connector));
    jetty.setHandler(new Routes(new Access(options), limits, pool, interpreting, metrics));
    jetty.setErrorHandler(this::answerError);
    jetty.setStopTimeout(limits.deadline().multipliedBy(2).toMillis());
  }

  /** Spends about a second so that the first turns are as quick as the rest. */
  public void warmUp() {
    watcher.pool().model().newInterpreter().warmUp();
  }

  /** Starts to listen, and returns the address, such as {@code http://127.0.0.1:8080}. */
  @SuppressWarnings("FutureReturnValueIgnored") // They run until the timer is shut down.
  public URI start() throws IOException {
    String host = HostPort.normalizeHost(connector.getHost());
    try {
      jetty.start();
    } catch (Exception e) {
      close();
      String cause = Objects.requireNonNullElse(e.getCause(), e).getMessage();
      throw new IOException(
          "cannot listen on " + host + ":" + connector.getPort() + ": " + cause, e);
    }
    timer.scheduleWithFixedDelay(watcher::poll, 0, POLL.toMillis(), MILLISECONDS);
    timer.scheduleWithFixedDelay(slowHeads::sweep, 0, POLL.toMillis(), MILLISECONDS);
    return URI.create("http://" + host + ":" + connector.getLocalPort());
  }

  /** Waits until the server has been closed. */
  public void join() throws InterruptedException {
    jetty.join();
  }

  /** Takes no more connections, answers the requests that have begun, and stops. */
  @Override
  public void close() throws IOException {
    timer.shutdown();
    try (log) {
      jetty.stop();
    } catch (Exception e) {
      throw new IOException("the server did not stop cleanly: " + e, e);
    }
  }

  private static InetAddress address(ServerOptions options) {
    try {
      InetAddress address = InetAddress.getByName(options.host());
      if (!address.isLoopbackAddress() && options.token() == null) {
        throw new IllegalArgumentException(
            "other machines can reach "
                + options.host()
                + ", so clients must send a token;"
                + " set REHEAR_TOKEN or give --token-file");
      }
      return address;
    } catch (UnknownHostException e) {
      throw new IllegalArgumentException("there is no host named '" + options.host() + "'", e);
    }
  }

  private static ServerConnector connector(
      org.eclipse.jetty.server.Server jetty, InetAddress address, int port, Limits limits) {
    HttpConfiguration http = new HttpConfiguration();
    http.setSendServerVersion(false);
    // A cache for each connection costs more heap than these few short headers repay.
    http.setHeaderCacheSize(0);
    // Unpooled buffers are cheap only when they are small and on the heap.
    http.setUseInputDirectByteBuffers(false);
    http.setUseOutputDirectByteBuffers(false);
    http.setInputBufferSize(BUFFER_BYTES);
    http.setResponseHeaderSize(BUFFER_BYTES);
    ServerConnector connector = new ServerConnector(jetty, new HttpConnectionFactory(http));
    connector.setHost(address.getHostAddress());
    connector.setPort(port);
    connector.setAcceptQueueSize(limits.connections());
    connector.setIdleTimeout(IDLE.toMillis());
    return connector;
  }

  /** Puts Jetty's own refusals, such as of a malformed head, in the form of all the others. */
  private boolean answerError(Request request, Response response, Callback done) {
    int status = response.getStatus();
    Object message = request.getAttribute(ErrorHandler.ERROR_MESSAGE);
    if (status == HttpStatus.INTERNAL_SERVER_ERROR_500) {
      listener.note("internal error: " + message);
      message = "internal error";
    }
    new Reply(response, done, metrics).refuse(new Refusal(status, String.valueOf(message)));
    return true;
  }
}
