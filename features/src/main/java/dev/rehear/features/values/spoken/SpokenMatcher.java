package dev.rehear.features.values.spoken;

import dev.rehear.features.text.Capacity;
import dev.rehear.features.text.Tokenizer;
import dev.rehear.features.text.WordHash;
import dev.rehear.features.text.Words;
import dev.rehear.features.values.Phrases;
import dev.rehear.features.values.WordFilter;
import dev.rehear.features.values.spoken.SpokenForms.Form;
import org.jspecify.annotations.Nullable;

/**
 * Finds the phrases of a list that are said with some {@link SpokenForms}, such as "lamp two" for
 * {@code lamp 2}. A workspace: not thread-safe, and it allocates only to grow.
 */
public final class SpokenMatcher {
  /** How many words into a phrase its first spoken form may come: recall against time. */
  private static final int MOST_WORDS_BEFORE = 5;

  /** The most characters in a word that is said piece by piece, as "three oh five" says 305. */
  private static final int LONGEST_RUN = 8;

  private final SpokenForms forms;
  private Words words = Tokenizer.CURRENT.newWords();
  private Phrases phrases;
  private int limit;

  /** The runs of the path that is being followed, one after another. */
  private char[] runs = new char[0];

  // The longest phrase from the current start.
  private int end;
  private int node;
  private boolean isSpoken;

  public SpokenMatcher(SpokenForms forms, Phrases any) {
    this.forms = forms;
    phrases = any;
  }

  /**
   * Reports the phrases, longest first, but for those that are said just as they are listed.
   *
   * @param openers holds the first word of each form that the phrases have a use for
   */
  public void find(Phrases list, WordFilter openers, Words heard, Phrases.Sink sink) {
    phrases = list;
    words = heard;
    int start = 0;
    for (int word = 0; word < heard.size(); word++) {
      if (openers.mayHold(heard.hash(word)) && word >= start && isUseful(word)) {
        int first = heard.first(heard.hypothesis(word));
        start = Math.max(start, Math.max(first, word - MOST_WORDS_BEFORE));
        while (start <= word) {
          start = match(start, sink);
        }
      }
    }
  }

  private boolean isUseful(int word) {
    limit = words.limit(words.hypothesis(word));
    for (Form form : forms.startingWith(words.hash(word))) {
      if (form.maySay(phrases) && form.isAt(words, word, limit)) {
        return true;
      }
    }
    return false;
  }

  /** Returns where the next phrase may start. */
  private int match(int start, Phrases.Sink sink) {
    end = start;
    follow(start, Phrases.ROOT, false, 0);
    if (end > start && isSpoken) {
      phrases.report(node, start, end, sink);
    }
    // "Twenty one" holds no "one".
    Form number = numberAt(start);
    return Math.max(end, start + (number == null ? 1 : number.heard.length));
  }

  /** Goes on from a node of the trie with each way to read the next words. */
  private void follow(int word, int from, boolean spoken, int runStart) {
    if (word == limit) {
      return;
    }
    arrive(word + 1, phrases.step(from, words.hash(word)), spoken, true, runStart);
    int longest = 0;
    for (Form form : forms.startingWith(words.hash(word))) {
      if (form.heard.length >= longest && form.isAt(words, word, limit)) {
        longest = form.heard.length;
        int to = from;
        for (int i = 0; i < form.listed.length && to != Phrases.NO_NODE; i++) {
          to = form.figures.isEmpty() ? phrases.step(to, form.listed[i]) : Phrases.NO_NODE;
        }
        arrive(word + longest, to, true, from != Phrases.ROOT || form.standsAlone, runStart);
      }
    }
    if (phrases.hasFigures()) {
      followRun(word, from, runStart);
    }
  }

  /** Reads numbers and single letters as one word, for as far as they go: "a one" is {@code A1}. */
  private void followRun(int first, int from, int runStart) {
    int length = runStart;
    boolean hasFigure = false;
    int word = first;
    while (word < limit && length - runStart < LONGEST_RUN) {
      Form number = numberAt(word);
      if (number != null) {
        runs = Capacity.ensure(runs, length + number.figures.length());
        number.figures.getChars(0, number.figures.length(), runs, length);
        length += number.figures.length();
        word += number.heard.length;
        hasFigure = true;
      } else if (words.length(word) == 1) {
        runs = Capacity.ensure(runs, length + 1);
        runs[length++] = words.chars(word)[words.start(word++)];
      } else {
        return;
      }
      // "Room three oh five" is not room 3.
      boolean goesOn =
          number != null && word < limit && numberAt(word) != null && !words.followsComma(word);
      if (hasFigure && !goesOn) {
        arrive(word, phrases.step(from, WordHash.of(runs, runStart, length)), true, true, length);
      }
    }
  }

  private void arrive(int word, int at, boolean spoken, boolean mayEnd, int runStart) {
    if (at == Phrases.NO_NODE) {
      return;
    }
    if (mayEnd && phrases.endsPhrase(at) && (word > end || (word == end && !spoken))) {
      end = word;
      node = at;
      isSpoken = spoken;
    }
    follow(word, at, spoken, runStart);
  }

  /** The longest number in words that starts at a word. */
  private @Nullable Form numberAt(int word) {
    for (Form form : forms.startingWith(words.hash(word))) {
      if (form.isAt(words, word, limit)) {
        return form.figures.isEmpty() ? null : form;
      }
    }
    return null;
  }
}
