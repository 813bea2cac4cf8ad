## Pictures of values, in lessons

values_tag = value { $value }
values_known = { $position } has value { $value }
values_hidden = { $position } has a value that is yet to be found
values_unknown = The values are unknown: { $why }.
values_options = { $count ->
    [one] its only option
   *[other] its { $count } options
}
values_count_up = Count up from 0 to the first gap:
values_too_many_options = The options can't be drawn: there are more than { $most }, or their values are out of reach.
values_not_a_stack = { $position } can't be drawn run by run, as it is not one short stack.
values_table = { $rule } From the empty heap up, the values are { $values }.
values_heap_heading = heap
values_value_heading = value

## What the check says of their blocks

lesson_options_limits = Options needs a position with 1 to { $most } options whose values are known, and { $position } is not one
lesson_runs_limits = Runs needs one stack, with 1 to { $runs } runs and at most { $marbles } marbles, and { $position } is not one
lesson_too_few_runs = { $count ->
    [one] known is too large: { $position } has only one run
   *[other] known is too large: { $position } has only { $count } runs
}
lesson_too_many_tables = a page can have at most { $most } tables
lesson_table_limits = a table needs one heap of at most { $most } marbles, and { $position } is not one
lesson_second_tables = a page can have one Tables block: list all its heaps there
