## Lists and numbers

list_and = { $others } and { $last }
list_or = { $others } or { $last }
# Between the groups of three digits in a large number.
digit_separator = ,
ordinal = { NUMBER($number, type: "ordinal") ->
    [one] { $number }st
    [two] { $number }nd
    [few] { $number }rd
   *[other] { $number }th
}
