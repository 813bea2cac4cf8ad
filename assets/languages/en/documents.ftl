# Why a RON file or a lesson's RON block is refused. Each is a clause that follows the file's name and line.

## Spelling

ron_curly_quotes = curly quotes can't start or end text: use straight ones (")
ron_odd_space = this is not an ordinary space (it is { $code }): type it again
ron_ends_too_soon = the text ends too soon: a bracket or a quote is not closed
ron_expected_integer = expected a whole number from 0 to 10^18
ron_single_backslash = a backslash in text must be doubled, as in { $example }
ron_unclosed_text = this text has no closing quote (")
ron_expected_text = expected text in straight quotes (")
ron_expected_list = expected a list in square brackets
ron_expected_comma_or = expected a comma or “{ $bracket }”
ron_expected_name = expected a name
ron_not_a_name = expected a name, but found “{ $found }”
ron_trailing_text = there is more text after the last bracket
ron_unknown_name = “{ $found }” is unknown here: expected { $expected }
ron_missing_field = “{ $field }” is missing

## Versions

ron_version_zero = there is no version 0: write version: 1
ron_version_newer = this file is version { $version }, and this Nim Lab reads up to version { $newest }: update Nim Lab to open it

## Sets, games and views

document_empty = the file is empty
document_unsavable = can't be saved: { $cause }
document_too_many_positions = a file can hold at most { $most } positions
document_too_many_games = a file can use at most { $most } different games
document_pile_count = a position needs from 1 to { $most } piles
# What was expected, in the place of something else.
document_list_of_positions = a list of positions
document_one_pile = Game(…) holds exactly one pile, with no convention
document_illegal_move = move { $number } is illegal: { $cause }
document_no_move = no move leads from { $from } to { $to }
# "shown" is the name of a field in the file.
document_shown_past_end = { $moves ->
    [one] shown is { $shown }, but the game has { $moves } move
   *[other] shown is { $shown }, but the game has { $moves } moves
}
document_in_view = in the view: { $cause }
document_role_count = there must be one role for each range

## Tables

# A comment at the top of a LaTeX table. It must stay on one line.
table_needs_unicode_latex = These letters need XeLaTeX or LuaLaTeX, and a font that has them.
