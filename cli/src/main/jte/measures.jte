@import dev.rehear.training.Measure
@param Page page
!{var entries = page.report.entries();}
!{var timed = page.subject.entry().isTimed();}
<section id="measures">
  <h2>Measures</h2>
  <p class="muted">
    Under each figure is its 95% confidence interval. Accuracy counts turns whose whole frame is right.
    UER is the understanding error rate over concepts, and ECE the expected calibration error; lower is better for both.
  </p>
  <div class="scroll" tabindex="0" role="region" aria-label="Measures">
    <table>
      <thead>
        <tr>
          <td></td>
          <th scope="col">Wrong</th>
          @for(Measure measure : Report.COLUMNS)<th scope="col">${measure.label()}</th>@endfor
          @if(timed)<th scope="col">µs a list</th><th scope="col">Size</th>@endif
        </tr>
      </thead>
      <tbody>
        @for(int i = 0; i < entries.size(); i++)
          !{var entry = entries.get(i);}
          !{var errors = page.tables.errorsOfEntries.get(i);}
          <tr class="${entry.equals(page.subject.entry()) ? "chosen" : null}">
            <th scope="row">@template.cell(Table.Cell.name(entry.label(), errors))</th>
            <td>@template.cell(Table.Cell.count(errors))</td>
            @for(Measure measure : Report.COLUMNS)<td>${entry.text(measure)}<small>${entry.interval(measure).replace(" to ", "–")}</small></td>@endfor
            @if(timed)<td>${Figures.decimal(entry.micros(), 1)}</td><td>${Figures.size(entry.bytes())}</td>@endif
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
  @if(timed)
    @template.chart("Accuracy against latency", Charts.accuracyAgainstLatency(page.report))
  @endif
</section>
