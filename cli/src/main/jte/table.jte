@param Table table
@param String ifEmpty = "None."
<div id="${table.id()}" class="table">
  <h3>${table.title()}@if(table.rows().size() > 4) <small class="muted">${Figures.count(table.rows().size(), "row")}</small>@endif</h3>
  @if(table.rows().isEmpty())
    <p class="muted">${ifEmpty}</p>
  @else
    <div class="scroll tall" tabindex="0" role="region" aria-label="${table.title()}">
      <table>
        <thead>
          <tr>
            @for(int i = 0; i < table.headings().size(); i++)
              <th scope="col" class="${table.rows().get(0).get(i).isFigure() ? null : "words"}">${table.headings().get(i)}</th>
            @endfor
          </tr>
        </thead>
        <tbody>
          @for(var row : table.rows())
            <tr>
              <th scope="row">@template.cell(row.get(0))</th>
              @for(Table.Cell cell : row.subList(1, row.size()))<td class="${cell.isFigure() ? null : "words"}">@template.cell(cell)</td>@endfor
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
    @if(table.leftOut() > 0)<p class="muted">${Figures.count(table.leftOut(), "more row")} left out.</p>@endif
  @endif
</div>
