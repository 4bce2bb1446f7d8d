@param Page page
<section id="confidence">
  @if(page.subject.hasReferences())
    <h2>What the confidence is worth</h2>
    @if(page.hasConcepts())@template.chart("UER against rejection", Charts.uerAgainstRejection(page.report))@endif
    <div class="columns">
      @template.chart("Reliability", Charts.reliability(page.evaluation))
      @template.chart("Confidence of right and wrong frames", Charts.confidences(page.evaluation))
    </div>
    @template.table(page.tables.bins)
  @else
    <h2>How sure the model is</h2>
    <div class="columns">
      @template.chart("Confidence of all frames", Charts.histogram(page.evaluation))
      @template.table(page.tables.bins)
    </div>
  @endif
</section>
