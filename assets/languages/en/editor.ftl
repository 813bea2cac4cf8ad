# Setting up a game.

editor_title = Set up
editor_start = Start the game
editor_cancel = Cancel
editor_players = Players, in the order that they move
editor_person = Person
editor_tutor = { $level } tutor
editor_seed = Seed
editor_seed_advice = Seed, to replay the same game
editor_piles = Piles
editor_other_piles = The other piles can be changed in the notation above.
editor_add_pile = Add a pile
editor_remove_pile = Remove pile { $letter }
editor_deal = Deal at random
editor_deal_tip = A position of these games that the starter can win
editor_other_rule = Another rule
editor_rule_example = Or type one: { "take{2,5}" }, { "octal{0.07}" }
editor_rule_read = { $rule } Press Enter to use it.
