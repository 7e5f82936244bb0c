"""Practice problems."""

import pytest

import handcalc
from handcalc.homework.practice import TOPICS


def written(value):
    return value if isinstance(value, bool) else f"{float(value):.3f}"


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("topic", TOPICS)
def test_a_problem_is_blank_and_can_be_answered(topic, seed):
    text = handcalc.practice(topic, seed)
    blank = handcalc.check(text).answers
    assert {answer["verdict"] for answer in blank} == {"unanswered"}
    filled = handcalc.check(text, answers={a["name"]: written(a["expected"]) for a in blank})
    assert {answer["verdict"] for answer in filled.answers} == {"correct"}
    assert filled.status == 0


@pytest.mark.parametrize("topic", TOPICS)
def test_the_seed_fixes_the_problem(topic):
    first, again, other = (handcalc.practice(topic, seed).split("\n", 1)[1] for seed in (1, 1, 2))
    assert first == again != other


def test_the_command_writes_a_file_that_check_reads(run, tmp_path):
    path = tmp_path / "p.txt"
    assert run("practice", "nested", "--seed", 7, "-o", path).status == 0
    assert "made up" in path.read_text()
    assert "unanswered" in run("check", path).out


def test_an_unknown_topic_lists_the_topics():
    with pytest.raises(handcalc.InputError, match="one-predictor"):
        handcalc.practice("astrology")
