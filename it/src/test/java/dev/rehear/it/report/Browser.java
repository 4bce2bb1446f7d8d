package dev.rehear.it.report;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.rehear.it.Project;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import org.openqa.selenium.chrome.ChromeDriver;
import org.openqa.selenium.chrome.ChromeDriverService;
import org.openqa.selenium.chrome.ChromeOptions;

/** Headless Chromium, kept off the network. */
final class Browser {
  private static ChromeDriver shared;

  private Browser() {}

  /** The browser of all the tests, which ends with them. Without one, the test is skipped. */
  static synchronized ChromeDriver shared() throws IOException {
    if (shared == null) {
      shared = start(Files.createTempDirectory(Project.ROOT.resolve("it/target"), "browser"));
      Runtime.getRuntime().addShutdownHook(new Thread(shared::quit));
    }
    return shared;
  }

  private static ChromeDriver start(Path profile) {
    ChromeOptions options = new ChromeOptions().setBinary(onPath("chromium"));
    options.addArguments(
        "--headless",
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
        "--disable-ipc-flooding-protection", // a test opens rows faster than any reader
        "--user-data-dir=" + profile);
    if (System.getProperty("user.name").equals("root")) {
      options.addArguments("--no-sandbox"); // as root, Chromium does not start otherwise
    }
    options.setCapability("goog:loggingPrefs", Map.of("browser", "ALL"));
    return new ChromeDriver(
        new ChromeDriverService.Builder().usingDriverExecutable(onPath("chromedriver")).build(),
        options);
  }

  static void setWidth(ChromeDriver browser, int width) {
    browser.executeCdpCommand(
        "Emulation.setDeviceMetricsOverride",
        Map.of("width", width, "height", 800, "deviceScaleFactor", 1, "mobile", false));
  }

  private static File onPath(String program) {
    Optional<Path> found =
        Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
            .map(folder -> Path.of(folder, program))
            .filter(Files::isExecutable)
            .findFirst();
    assumeTrue(found.isPresent(), program + " is not on the PATH");
    return found.get().toFile();
  }
}
