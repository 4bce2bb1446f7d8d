@param Table.Cell cell
@if(cell.link() == null)${cell.text()}@else<a href="#turns" data-selection="${cell.link().id()}">${cell.text()}</a>@endif