package dev.rehear.formats.results;

import dev.rehear.Result;
import java.io.IOException;
import java.io.OutputStream;

/** Results as W3C EMMA 1.0. */
public final class Emma extends XmlResults {
  public Emma(OutputStream stream) {
    super(stream);
  }

  @Override
  void noInput() throws IOException {
    startEmpty("emma:no-input");
  }

  @Override
  void noMatch(String text) throws IOException {
    startEmpty("emma:uninterpreted").attribute("emma:tokens", text.isEmpty() ? null : text);
  }

  @Override
  void interpretations(Result result) throws IOException {
    spoken(xml.start("emma:one-of").attribute("id", "nbest"));
    int rank = 1;
    startInterpretation(rank)
        .attribute("emma:confidence", result.confidence())
        .attribute("emma:tokens", result.text());
    frame(result);
    xml.end();
    for (Result.Alternative alternative : alternatives(result)) {
      startInterpretation(++rank).attribute("emma:confidence", alternative.confidence());
      frame(alternative.frame());
      xml.end();
    }
  }

  @Override
  Xml startRoot() throws IOException {
    return xml.start("emma:emma")
        .attribute("version", "1.0")
        .attribute("xmlns:emma", "http://www.w3.org/2003/04/emma")
        // The standard wants an interpretation's content in an application's namespace.
        .attribute("xmlns", NAMESPACE);
  }

  private Xml startInterpretation(int rank) throws IOException {
    return xml.start("emma:interpretation").attribute("id", "i" + rank);
  }

  private Xml startEmpty(String why) throws IOException {
    return spoken(startInterpretation(1)).attribute(why, "true");
  }

  private static Xml spoken(Xml element) throws IOException {
    return element.attribute("emma:medium", "acoustic").attribute("emma:mode", "voice");
  }
}
