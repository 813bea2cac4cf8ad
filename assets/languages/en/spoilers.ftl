# The lesson checker's notes on what gives an answer away. $text is a claim, as the lesson words it.

spoiler_stated = “{ $text }” gives away the answer to “{ $page }”: move it below the task, or change the example
spoiler_in_glossary = the glossary's “{ $term }” works this very example, in “{ $text }”: change one of the two
spoiler_on_stage = the page's stage, strip or table already shows the answer
spoiler_in_width = the strip's width is the period, and so the answer: set another wrap
spoiler_in_title = the title repeats words of only the right offer: { $words }
spoiler_in_text = the text repeats the words of only the right offer: { $words }
spoiler_same_letter = in every choice of this lesson, the right offer is { $letter }
spoiler_longest = in every choice of this lesson, the right offer is much the longest
