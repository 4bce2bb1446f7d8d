package dev.rehear.training.cldr;

import com.ibm.icu.number.LocalizedNumberFormatter;
import com.ibm.icu.number.NumberFormatter;
import com.ibm.icu.number.NumberFormatter.UnitWidth;
import com.ibm.icu.text.DisplayOptions;
import com.ibm.icu.text.DisplayOptions.GrammaticalCase;
import com.ibm.icu.text.ListFormatter;
import com.ibm.icu.util.MeasureUnit;
import dev.rehear.training.cldr.Phrasing.Around;
import dev.rehear.training.cldr.Phrasing.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The names of the units of time, in their plurals and cases, and the word for "and". */
final class UnitRules {
  /** A count from each plural class of every language. */
  static final List<Integer> PLURALS = List.of(1, 2, 3, 4, 5, 7, 11, 20, 21, 100);

  private static final List<MeasureUnit> UNITS =
      List.of(
          MeasureUnit.YEAR,
          MeasureUnit.MONTH,
          MeasureUnit.WEEK,
          MeasureUnit.DAY,
          MeasureUnit.HOUR,
          MeasureUnit.MINUTE,
          MeasureUnit.SECOND);

  private final Phrasing phrasing;
  private final Rules rules;
  private final Source<LocalizedNumberFormatter> source;

  UnitRules(Phrasing phrasing, Rules rules) {
    this.phrasing = phrasing;
    this.rules = rules;
    source = phrasing.source(NumberFormatter::withLocale);
  }

  boolean hasUnits() {
    return !texts(MeasureUnit.DAY, 2).isEmpty();
  }

  void addAll() {
    for (MeasureUnit unit : UNITS) {
      List<Around> names = new ArrayList<>();
      for (int count : PLURALS) {
        for (String text : texts(unit, count)) {
          Optional<Around> around = phrasing.aroundNumber(text);
          around.ifPresent(names::add);
          if (around.isEmpty()) {
            // Arabic and Hebrew have one word for "two days".
            rules.add(
                "counted_unit",
                Rules.tokens(phrasing.phrase(text))
                    + " {:"
                    + count
                    + " =n} <per_"
                    + name(unit)
                    + ">");
          }
        }
      }
      texts(unit, 1.5).forEach(text -> phrasing.aroundNumber(text).ifPresent(names::add));
      rules.add(name(unit) + "s", names.stream().map(Around::after).toList(), "");
      rules.add(
          "unit_before",
          Rules.anyOf(names.stream().map(Around::before).toList()) + " <per_" + name(unit) + ">");
    }
    phrasing
        .source(ListFormatter::getInstance)
        .own(list -> list.format(" ", " "))
        .ifPresent(and -> rules.add("and", List.of(phrasing.phrase(and)), ""));
  }

  private List<String> texts(MeasureUnit unit, double count) {
    List<String> texts = new ArrayList<>();
    for (GrammaticalCase form : GrammaticalCase.values()) {
      DisplayOptions options = DisplayOptions.builder().setGrammaticalCase(form).build();
      source
          .own(f -> write(f.unitWidth(UnitWidth.FULL_NAME).displayOptions(options), unit, count))
          .ifPresent(texts::add);
    }
    source.own(f -> write(f.unitWidth(UnitWidth.SHORT), unit, count)).ifPresent(texts::add);
    return texts.stream().distinct().toList();
  }

  private static String write(LocalizedNumberFormatter format, MeasureUnit unit, double count) {
    return format.unit(unit).format(count).toString();
  }

  private static String name(MeasureUnit unit) {
    return unit.getSubtype();
  }
}
