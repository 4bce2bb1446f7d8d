@import dev.rehear.training.Measure
@param Page page
!{var model = page.subject.entry();}
!{var rival = page.report.rival();}
!{var judged = page.subject.hasReferences() && page.hasRival();}
@if(page.report.hasBaseline() && judged)
  <p id="verdict" class="${Figures.verdict(Measure.ACCURACY, page.change(Measure.ACCURACY))}">
    In accuracy, this is <b>${page.comparison(Measure.ACCURACY)}</b>, ${rival.name()}.
  </p>
@endif
<ul class="cards" aria-label="Headline measures">
  @for(Measure measure : page.headline())
    <li id="headline-${measure.key()}">
      <span class="name">${measure.label()}</span>
      <span class="figure">${model.text(measure)}@if(measure.isPercentage())<small>%</small>@endif</span>
      <span class="muted">${model.interval(measure)}</span>
      @if(page.hasRival())<span class="rival">${rival.name()}: ${rival.text(measure)}</span>@endif
      !{var change = page.change(measure);}
      @if(judged && !Double.isNaN(change.value()))
        <span class="change ${Figures.verdict(measure, change)}">${Figures.signed(measure, change.value())}, ${page.comparison(measure)}</span>
      @endif
    </li>
  @endfor
</ul>
