//! Arithmetic and logic over variables and Grundy values. Truth is 1 and falsehood 0.

use crate::words::{Argument, Message, msg, text};
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Expr {
    Number(i128),
    Variable(usize),
    /// The Grundy value of the formula's pattern with this index.
    Value(usize),
    Not(Box<Self>),
    Abs(Box<Self>),
    Binary(Operator, Box<[Self; 2]>),
    /// `a < b <= c`.
    Compare(Box<Self>, Vec<(Comparison, Self)>),
    In(Box<Self>, Vec<Self>),
    If(Box<[Self; 3]>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    Xor,
    Min,
    Max,
    And,
    Or,
    Implies,
    Iff,
}

/// Which of less, equal and greater make the comparison true.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Comparison([bool; 3]);

/// Why an expression has no value in some case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[error("{}", self.to_message())]
pub enum Undefined {
    DivisionByZero,
    Overflow,
    NegativeXor,
    NoSuchPosition,
    UnknownValue,
    /// The value is known not to be 0, which settles some comparisons.
    OnlyPositive,
}

impl Argument for Undefined {
    fn to_message(&self) -> Message {
        match self {
            Self::DivisionByZero => msg!(undefined_division),
            Self::Overflow => msg!(undefined_overflow),
            Self::NegativeXor => msg!(undefined_negative_xor),
            Self::NoSuchPosition => msg!(undefined_position),
            Self::UnknownValue => msg!(undefined_value),
            Self::OnlyPositive => msg!(undefined_only_positive),
        }
    }
}

/// One side of a comparison. `None` is an unknown number above 0.
type Operand = Option<i128>;

impl Expr {
    /// `and`, `or`, `implies` and `if` skip what they don't need, so they can guard a case.
    pub fn evaluate(
        &self,
        variables: &[u64],
        value: &impl Fn(usize) -> Result<u64, Undefined>,
    ) -> Result<i128, Undefined> {
        let of = |part: &Self| match *part {
            Self::Number(number) => Ok(number),
            Self::Variable(index) => Ok(variables[index].into()),
            _ => part.evaluate(variables, value),
        };
        let operand = |part: &Self| match of(part) {
            Err(Undefined::OnlyPositive) if matches!(part, Self::Value(_)) => Ok(None),
            known => known.map(Some),
        };
        Ok(match self {
            Self::Number(_) | Self::Variable(_) => of(self)?,
            Self::Value(pattern) => value(*pattern)?.into(),
            Self::Not(inner) => 1 - of(inner)?,
            Self::Abs(inner) => of(inner)?.checked_abs().ok_or(Undefined::Overflow)?,
            Self::Binary(operator, sides) => match (operator, of(&sides[0])?) {
                (Operator::And, 0) => 0,
                (Operator::Or, 1) | (Operator::Implies, 0) => 1,
                (operator, left) => operator.apply(left, of(&sides[1])?)?,
            },
            Self::Compare(first, rest) => {
                let mut left = operand(first)?;
                for (comparison, next) in rest {
                    let right = operand(next)?;
                    if !comparison.holds(left, right)? {
                        return Ok(0);
                    }
                    left = right;
                }
                1
            }
            Self::In(member, set) => {
                let member = operand(member)?;
                for other in set {
                    if Comparison::EQUAL.holds(member, operand(other)?)? {
                        return Ok(1);
                    }
                }
                0
            }
            Self::If(parts) => of(&parts[if of(&parts[0])? == 1 { 1 } else { 2 }])?,
        })
    }

    /// A size in a pattern, which holds no Grundy value.
    pub fn size(&self, variables: &[u64]) -> Result<u64, Undefined> {
        match *self {
            Self::Variable(index) => Ok(variables[index]),
            _ => u64::try_from(self.evaluate(variables, &|_| Err(Undefined::UnknownValue))?)
                .map_err(|_| Undefined::NoSuchPosition),
        }
    }

    /// Calls `visit` on this expression and every part of it.
    pub fn walk(&self, visit: &mut impl FnMut(&Self)) {
        visit(self);
        match self {
            Self::Number(_) | Self::Variable(_) | Self::Value(_) => {}
            Self::Not(inner) | Self::Abs(inner) => inner.walk(visit),
            Self::Binary(_, parts) => parts.iter().for_each(|part| part.walk(visit)),
            Self::If(parts) => parts.iter().for_each(|part| part.walk(visit)),
            Self::Compare(first, rest) => {
                first.walk(visit);
                for (_, part) in rest.iter() {
                    part.walk(visit);
                }
            }
            Self::In(member, set) => {
                member.walk(visit);
                for part in set.iter() {
                    part.walk(visit);
                }
            }
        }
    }

    /// Text that reads back as this expression, which must be a size: it holds no Grundy value.
    pub fn text(&self, names: &[String]) -> String {
        let list = |items: &[Self]| text::joined(items.iter().map(|item| item.text(names)), ",");
        let part = |part: &Self| match part {
            Self::Number(_) | Self::Variable(_) | Self::Abs(_) => part.text(names),
            _ => format!("({})", part.text(names)),
        };
        match self {
            Self::Number(number) => number.to_string(),
            Self::Variable(index) => names[*index].clone(),
            Self::Value(_) => "G(…)".into(),
            Self::Not(inner) => format!("not {}", part(inner)),
            Self::Abs(inner) => format!("abs({})", inner.text(names)),
            Self::Binary(operator @ (Operator::Min | Operator::Max), sides) => {
                format!("{}({})", operator.sign(), list(&sides[..]))
            }
            Self::Binary(operator, sides) => format!("{}{}{}", part(&sides[0]), operator.sign(), part(&sides[1])),
            Self::Compare(first, rest) => {
                rest.iter().fold(part(first), |text, (comparison, next)| text + comparison.sign() + &part(next))
            }
            Self::In(member, set) => format!("{} in {{{}}}", part(member), list(set)),
            Self::If(parts) => format!("if {} then {} else {}", part(&parts[0]), part(&parts[1]), part(&parts[2])),
        }
    }

    /// Whether this is a division of fixed numbers that does not come out exactly.
    pub fn leaves_remainder(&self) -> bool {
        let Self::Binary(Operator::Divide, sides) = self else { return false };
        let mut is_fixed = true;
        self.walk(&mut |part| is_fixed &= !matches!(part, Self::Variable(_)));
        let remainder = Self::Binary(Operator::Remainder, sides.clone());
        is_fixed && remainder.evaluate(&[], &|_| Err(Undefined::UnknownValue)) != Ok(0)
    }

    pub fn uses(&self, variable: usize) -> bool {
        let mut found = false;
        self.walk(&mut |part| found |= *part == Self::Variable(variable));
        found
    }
}

impl Comparison {
    pub const EQUAL: Self = Self([false, true, false]);
    pub const SIGNS: [(&str, Self); 6] = [
        ("=", Self::EQUAL),
        ("!=", Self([true, false, true])),
        ("<", Self([true, false, false])),
        ("<=", Self([true, true, false])),
        (">", Self([false, false, true])),
        (">=", Self([false, true, true])),
    ];

    fn holds(self, left: Operand, right: Operand) -> Result<bool, Undefined> {
        let of = |left: i128, right: i128| self.0[(left.cmp(&right) as i8 + 1) as usize];
        // Beside a number up to 1, whatever is true of both 1 and 2 is true of all that is above 0.
        let [first, second] = match (left, right) {
            (Some(left), Some(right)) => return Ok(of(left, right)),
            (None, Some(right @ ..=1)) => [of(1, right), of(2, right)],
            (Some(left @ ..=1), None) => [of(left, 1), of(left, 2)],
            _ => return Err(Undefined::OnlyPositive),
        };
        if first == second { Ok(first) } else { Err(Undefined::OnlyPositive) }
    }

    fn sign(self) -> &'static str {
        Self::SIGNS.iter().find(|sign| sign.1 == self).map_or("=", |sign| sign.0)
    }
}

impl Operator {
    fn sign(self) -> &'static str {
        match self {
            Self::Add => "+",
            Self::Subtract => "-",
            Self::Multiply => "*",
            Self::Divide => "/",
            Self::Remainder => "%",
            Self::Xor => " xor ",
            Self::Min => "min",
            Self::Max => "max",
            Self::And => " and ",
            Self::Or => " or ",
            Self::Implies => " implies ",
            Self::Iff => " iff ",
        }
    }

    fn apply(self, left: i128, right: i128) -> Result<i128, Undefined> {
        let result = match self {
            Self::Divide | Self::Remainder if right == 0 => return Err(Undefined::DivisionByZero),
            Self::Xor if left < 0 || right < 0 => return Err(Undefined::NegativeXor),
            Self::Add => left.checked_add(right),
            Self::Subtract => left.checked_sub(right),
            Self::Multiply => left.checked_mul(right),
            Self::Divide => left.checked_div_euclid(right),
            Self::Remainder => left.checked_rem_euclid(right),
            Self::Xor => Some(left ^ right),
            Self::Min => Some(left.min(right)),
            Self::Max => Some(left.max(right)),
            Self::And | Self::Or | Self::Implies => Some(right),
            Self::Iff => Some((left == right).into()),
        };
        result.ok_or(Undefined::Overflow)
    }
}
