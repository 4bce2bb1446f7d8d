@param Page page
!{var report = page.report;}
!{var labelled = page.subject.hasReferences();}
<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
  <title>${report.title()} · rehear</title>
  <style>$unsafe{Page.asset("report.css")}</style>
</head>
<body>
<header>
  <p class="brand">rehear report</p>
  <h1>${report.title()}</h1>
  <p>
    ${Figures.count(page.evaluation.outcomes().size(), "turn")} from ${report.source()}@if(page.evaluation.labelled() < page.evaluation.outcomes().size()), ${labelled ? Figures.count(page.evaluation.labelled()) : "none"} with a reference@endif.
    @if(page.subject.entry().isTimed())The details are those of the most accurate method, <b>${page.subject.entry().name()}</b>.@endif
  </p>
  <nav aria-label="Sections">
    @if(labelled)<a href="#to-do">What to do</a>@endif
    @if(report.hasBaseline())<a href="#changes">Changes</a>@endif
    @if(labelled)<a href="#measures">Measures</a>@endif
    <a href="#thresholds">Thresholds</a>
    <a href="#confidence">Confidence</a>
    <a href="#breakdown">${labelled ? "Goals, concepts and prompts" : "Goals and prompts"}</a>
    <a href="#unknowns">Unknown words</a>
    <a href="#turns">Turns</a>
  </nav>
</header>
<main>
  @template.headline(page)
  @if(labelled)
    <section id="to-do">
      <h2>What to do</h2>
      <p class="muted">Every row on this page opens its turns, and Back returns to it.</p>
      <div class="columns">
        @template.table(page.tables.remedies, "The wrong turns show no pattern.")
        @template.table(page.tables.causes)
      </div>
    </section>
  @endif
  @if(report.hasBaseline())
    <section id="changes">
      <h2>Changes from ${report.rival().name()}</h2>
      @for(Table table : page.tables.changes)@template.table(table)@endfor
    </section>
  @endif
  @if(labelled)@template.measures(page)@endif
  @template.thresholds(page.subject)
  @template.confidence(page)
  <section id="breakdown">
    <h2>${labelled ? "Goals, concepts and prompts" : "Goals and prompts"}</h2>
    @if(labelled)<p class="muted">The rows with the most wrong turns come first. A concept's row counts only that concept's errors.</p>@endif
    <div class="columns">
      @for(Table table : page.tables.groups)@template.table(table)@endfor
    </div>
  </section>
  <section id="unknowns">
    <h2>Unknown words and prompts</h2>
    <p class="muted">
      ${Figures.decimal(page.subject.unknowns().wordShare(), 1)}% of the words in the top hypotheses are new to the model.
      Where this rises, calls have drifted from the training turns.
    </p>
    <div class="columns">
      @for(Table table : page.tables.unknowns)@template.table(table)@endfor
    </div>
  </section>
  @template.turns(page)
</main>
<div id="data" hidden>${page.data}</div>
@for(String pack : page.explanations)
  <script type="application/gzip" class="explanations">$unsafe{pack}</script>
@endfor
<script>
$unsafe{Page.asset("page.js")}
$unsafe{Page.asset("thresholds.js")}
$unsafe{Page.asset("search.js")}
$unsafe{Page.asset("turns.js")}
start([thresholds(), turnList()]);
</script>
</body>
</html>
