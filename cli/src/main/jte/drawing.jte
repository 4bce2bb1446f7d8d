@param Chart chart
@param String size
<svg class="chart ${size}" viewBox="0 0 ${chart.width()} ${Chart.HEIGHT}" style="--width: ${chart.width()}px" role="img" aria-label="${chart.summary()}">
  @for(var tick : chart.y().ticks())
    !{var y = Chart.number(chart.atY(tick.doubleValue()));}
    <line class="grid" x1="${Chart.LEFT}" x2="${chart.right()}" y1="${y}" y2="${y}"></line>
    <text x="${Chart.LEFT - 8}" y="${y}" dy="0.35em" text-anchor="end">${Axis.label(tick)}</text>
  @endfor
  @for(var tick : chart.x().ticks())
    !{var x = Chart.number(chart.atX(tick.doubleValue()));}
    <line class="grid" x1="${x}" x2="${x}" y1="${Chart.BOTTOM}" y2="${Chart.BOTTOM + 5}"></line>
    <text x="${x}" y="${Chart.BOTTOM + 20}" text-anchor="middle">${Axis.label(tick)}</text>
  @endfor
  <text x="${(Chart.LEFT + chart.right()) / 2}" y="${Chart.HEIGHT - 5}" text-anchor="middle">${chart.x().title()}</text>
  <text transform="translate(13 ${(Chart.TOP + Chart.BOTTOM) / 2}) rotate(-90)" text-anchor="middle">${chart.y().title()}</text>
  @for(Chart.Series series : chart.series())
    <g class="series ${series.style()}">@template.series(chart, series)</g>
  @endfor
</svg>
