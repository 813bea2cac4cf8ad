# The Induction screen.

## Its header and toolbar

induction_steps = Steps
induction_calculator = Calculator
induction_normal = Normal
induction_misere = Misère
# Normal and misère play, side by side.
induction_both = Both
induction_win_or_lose = Win or lose
induction_grundy = Grundy values
induction_width = Width
induction_width_name = Cells in each line
induction_predict = Predict
induction_predict_tip = Each position stays blank until someone answers
