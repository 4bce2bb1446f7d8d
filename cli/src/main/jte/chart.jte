@param String title
@param Chart chart
<figure>
  <figcaption>${title}</figcaption>
  @template.drawing(chart, "wide")
  @template.drawing(chart.narrow(), "narrow")
  @if(chart.series().size() > 1)
    <ul class="legend">
      @for(Chart.Series series : chart.series())
        <li>
          <label>
            <input type="checkbox" checked autocomplete="off">
            <svg class="${series.style()}" width="34" height="12" aria-hidden="true">
              @if(series.shape() == Chart.Shape.BARS)<rect width="34" height="12"></rect>@else<polyline points="0,6 34,6"></polyline>@endif
            </svg>
            ${series.name()}
          </label>
        </li>
      @endfor
    </ul>
  @endif
</figure>
