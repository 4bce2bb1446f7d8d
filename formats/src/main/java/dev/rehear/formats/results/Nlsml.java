package dev.rehear.formats.results;

import dev.rehear.Result;
import java.io.IOException;
import java.io.OutputStream;

/** Results as the NLSML of RFC 6787. */
public final class Nlsml extends XmlResults {
  public Nlsml(OutputStream stream) {
    super(stream);
  }

  @Override
  void noInput() throws IOException {
    startEmpty("noinput");
  }

  @Override
  void noMatch(String text) throws IOException {
    startEmpty("nomatch").text(text);
  }

  @Override
  void interpretations(Result result) throws IOException {
    startInstance(result.confidence());
    frame(result);
    endWithInput(result.text());
    for (Result.Alternative alternative : alternatives(result)) {
      startInstance(alternative.confidence());
      frame(alternative.frame());
      endWithInput(result.text());
    }
  }

  @Override
  Xml startRoot() throws IOException {
    return xml.start("result")
        .attribute("xmlns", "urn:ietf:params:xml:ns:mrcpv2")
        .attribute("grammar", "session:rehear");
  }

  private void startInstance(double confidence) throws IOException {
    xml.start("interpretation").attribute("confidence", confidence).start("instance");
  }

  /** The RFC lets an interpretation go without its input, but UniMRCP's Asterisk module hangs. */
  private void endWithInput(String text) throws IOException {
    xml.end().start("input").attribute("mode", "speech").text(text).end().end();
  }

  private Xml startEmpty(String why) throws IOException {
    return xml.start("interpretation").start("instance").end().start("input").start(why);
  }
}
