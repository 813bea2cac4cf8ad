use super::*;
use crate::solve::oracle::at;

fn reply(question: &Question, answer: Answer) -> String {
    question.mark(answer, &Budget::default()).unwrap().reply.to_string()
}

fn value_hints(position: &str) -> Vec<Hint> {
    Question::FindValue(at(position)).briefing(&Budget::default()).unwrap().hints
}

#[test]
fn a_sum_of_different_games_is_told_in_words() {
    let position = at("take{1,3,4}(7) + nim(6)");
    let replies = position.moves().map(|played| reply(&Question::FindMove(position.clone()), Answer::Move(played)));
    let mut replies: Vec<String> = replies.collect();
    replies.push(reply(&Question::WhoWins(position), Answer::Outcome(Outcome::Loss)));
    for reply in &replies {
        assert!(!["take{", "nim(", "pile"].iter().any(|word| reply.contains(word)), "{reply}");
    }
    for words in ["That leaves 6 in A and 6 in B", "leaving 6 in A and 2 in B", "cancel: 2 ⊕ 6 = 4"] {
        assert!(replies.iter().any(|reply| reply.contains(words)), "{words}: {replies:?}");
    }
    let mixed = at("nim(0) + stack(2,1) + hackenbush(a0-a2)");
    assert_eq!(wording::in_words(&mixed).to_string(), "nothing in A, (2,1) in B and 1 edge in C");
}

#[test]
fn a_wrong_value_of_a_stack_is_answered_by_counting() {
    for wrong in [0, 2, 5] {
        let reply = reply(&Question::FindValue(at("stack(2,3,3)")), Answer::Number(wrong));
        assert!(reply.contains("Count the top run") && !reply.contains("mex"), "{reply}");
    }
}

#[test]
fn a_value_has_a_step_between_the_method_and_the_answer() {
    for (position, step) in [
        ("take{1,3,4}(5)", "The moves lead to values 0, 1 and 2."),
        ("take{1,3,4}(6) + nim(5)", "The values are 2 and 5."),
        ("nim(3,5)", "Write the sizes in binary"),
        ("stack(2,3,3)", "ringed"),
    ] {
        let hints = value_hints(position);
        assert_eq!(Vec::from_iter(hints.iter().map(|hint| hint.gives_answer)), [false, false, true]);
        assert!(hints[1].text.to_string().contains(step), "{}", hints[1].text);
    }
}
