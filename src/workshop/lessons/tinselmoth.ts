// The lessons of the course `tinselmoth`.
import type { Lessons, Picture } from "../course.ts";
import { stub } from "./stub.ts";

const FIVE = [1, 2, 3, 4, 5];
const GAPS = [2, 5, 7];

function street(houses: readonly number[], labels?: Readonly<Record<number, string>>): Picture {
  return { kind: "street", houses, labels };
}

function tally(counts: Readonly<Record<string, number>>): Picture {
  return { kind: "tally", counts: Object.entries(counts) };
}

const A_GAME = `Easy, medium or hard? easy
Guard which house? 2
Caught him!
Guard which house? 2
House 3 was robbed.
Guard which house? 1
House 2 was robbed.
Guard which house? 3
Caught him!
Guard which house? 1
Caught him!
Score: 300
You saved Christmas!`;

export const tinselmothLessons: Lessons = {
  summary: "Write a whole guessing game, with input(), print() and chance, and then its power-ups.",
  opening: "# Stop the Tinselmoth. Houses are numbers from 1.\n\nimport random",
  closing: 'if __name__ == "__main__":\n    main()',
  stubs: {
    choose_house: stub("choose_house(houses)", "Return one of the houses, at random."),
    make_street: stub("make_street(difficulty)", "Return the list of houses for that difficulty."),
    main: stub("main()", "Play one game of five rounds."),
    clue: stub("clue(house, target)", "Return where the target is, seen from the house."),
    is_caught: stub("is_caught(guarded, target)", "Return whether the target is a guarded house."),
    maybe_switch: stub(
      "maybe_switch(target, houses)",
      "Return the target, or half of the time another house.",
    ),
    hide_presents: stub("hide_presents(houses)", "Return a list of one or two houses, at random."),
    make_safe: stub("make_safe(houses, house)", "Return the houses without that one."),
  },
  steps: {
    aim: {
      paragraphs: [
        "In each round the Tinselmoth comes to rob one house, and the player guards one. Houses are numbers, and a street is a list of them. It may have gaps, like `[2, 5, 7]`.",
        "In `choose_house(houses)`, replace the word `pass` with your own lines. It returns one of the houses at random, each as likely as the others, and leaves the list as it was. The module `random`, which the top of your file imports, has what you need:",
        '    random.randint(1, 6)               # 1 to 6, both included\n    random.choice(["heads", "tails"])  # one item of a list',
      ],
      example: [
        { text: "choose_house([2, 5, 7])", picture: street(GAPS) },
        {
          text: "300 calls might give",
          picture: tally({ "house 2": 97, "house 5": 104, "house 7": 99 }),
        },
      ],
      hints: [
        "The answer is an item of the list, and not a place in it.",
        "A number between the first house and the last could fall in a gap. Which of the two tools cannot go wrong like that?",
        "Give the house back with `return`. `print` only shows it.",
      ],
    },
    street: {
      paragraphs: [
        '`make_street(difficulty)` returns a list of houses: 1 to 3 for `"easy"`, 1 to 5 for `"medium"`, and 1 to 7 for `"hard"`.',
        'Players type as they like, so `"EASY"`, `"Easy"` and any other mix of capitals must work too. `lower()`, with its brackets, gives a text in small letters:',
        '    answer = "YeS"\n    answer = answer.lower()  # now "yes"',
      ],
      example: [
        { text: 'make_street("easy")', picture: street([1, 2, 3]) },
        { text: 'make_street("Medium")', picture: street(FIVE) },
      ],
      hints: [
        "There are three cases: use `if`, `elif` and `else`.",
        '`"HeLLo".lower()` gives `"hello"`. It makes a new text, so keep that in a variable.',
        "Make the difficulty small first, and then compare it. You can write each list out, or use `range`: `list(range(1, 3))` is `[1, 2]`.",
      ],
    },
    game: {
      paragraphs: [
        "`main()` is the game itself, and Run plays it. First it asks for the difficulty with `input()`, and makes the street. Then come five rounds. In each, the Tinselmoth chooses a house anew, and the player is asked for the number of a house to guard. Ask nothing else: no name, and no pause for Enter. `input()` gives a text, so use `int()` to make the house a number.",
        "After each answer, print a line with the word `caught` if the two houses are the same, or `robbed` if they are not. Capitals do not matter. The check goes by whichever of the two words comes first, and reads `not caught` as robbed.",
        "Each catch is worth 100, and a robbery costs nothing. After the fifth round, print `Score:` with the total straight after it, and a line with the word `Christmas` that says whether it was saved. You decide how many catches that takes.",
        "The later steps are power-ups. Keep them out of `main()`, so that it stays the plain game that is checked here.",
      ],
      example: [
        { text: "One game. The wording is yours.", picture: { kind: "console", text: A_GAME } },
      ],
      hints: [
        "Get one round to work first, with `make_street` and `choose_house`. Then put it in a loop.",
        '`input()` gives a text, and `"3" == 3` is `False`. `int("3")` makes the number.',
        '`for turn in range(5):` repeats five times. `print("Lives:", lives)` prints a word and a number.',
        "Before the loop: the difficulty, the street, and a score of 0. Inside it: choose his house, ask, compare, print and add. After it: the score, and the line about Christmas.",
      ],
    },
    clue: {
      paragraphs: [
        "The first power-up is a clue. The target is the house that the Tinselmoth has chosen, and `clue(house, target)` says where it is, seen from `house`.",
        'It returns `"lower"` if the target has a lower number than the house, `"higher"` if it has a higher one, and `"here"` if they are the same. Return exactly that word, in small letters.',
      ],
      example: [
        { text: 'clue(2, 4) is "higher"', picture: street(FIVE, { 2: "house", 4: "target" }) },
        { text: 'clue(5, 1) is "lower"', picture: street(FIVE, { 5: "house", 1: "target" }) },
      ],
      hints: [
        "Compare the two numbers with `<` and `>`.",
        "The word is about the target. Say it aloud: the target is lower than this house.",
        "Use `if`, `elif` and `else`, each with a `return` of its own.",
      ],
    },
    block: {
      paragraphs: [
        "With a Double Block, the player guards two houses in one round. So `guarded` is a list of one house or two.",
        "`is_caught(guarded, target)` returns `True` if the target is among them, and `False` if not. It leaves the list as it was.",
      ],
      example: [
        {
          text: "is_caught([1, 4], 4) is True",
          picture: street(FIVE, { 1: "guarded", 4: "both" }),
        },
        {
          text: "is_caught([2], 4) is False",
          picture: street(FIVE, { 2: "guarded", 4: "target" }),
        },
      ],
      hints: [
        "A list is never equal to a number, so `==` on the whole list will not do.",
        "`guarded[1]` crashes when there is only one house. Find a way that works for any length.",
        '`in` asks whether a list holds something: `"b" in ["a", "b"]` is `True`.',
      ],
    },
    switch: {
      paragraphs: [
        "The Tinselmoth can change his mind. `maybe_switch(target, houses)` returns the house that he goes to in the end.",
        "Half of the time, at random, that is the target. The other half, it is one of the other houses, never the target. If there is only one house, he always stays. Leave the list as it was.",
      ],
      example: [
        { text: "maybe_switch(7, [2, 5, 7])", picture: street(GAPS, { 7: "target" }) },
        {
          text: "200 calls might give",
          picture: tally({ "house 2": 52, "house 5": 47, "house 7": 101 }),
        },
      ],
      hints: [
        "Toss a coin first: `random.random() < 0.5` is true half of the time.",
        "If he switches by choosing among all the houses, he may land on the target again, and so stay too often.",
        "Build a new list of the houses that are not the target. If it is empty, or the coin says stay, he stays. Otherwise choose from the new list.",
      ],
    },
    presents: {
      paragraphs: [
        "`hide_presents(houses)` returns a list of the houses in which a present is hidden. It is a list even for one present.",
        "At random, there is sometimes one present and sometimes two. Two are never in the same house, and any house of the street can get one. A street of one house always gets one present. Leave the list that you are given as it was.",
      ],
      example: [
        { text: "One call might give [5]", picture: street(GAPS, { 5: "present" }) },
        {
          text: "The next might give [7, 2]",
          picture: street(GAPS, { 2: "present", 7: "present" }),
        },
      ],
      hints: [
        "Decide how many first, and then where.",
        "`random.sample(cards, 3)` gives a new list of three different items of `cards`.",
        "`sample` crashes if you ask for more items than there are. Look at `len(houses)` before you choose the number.",
      ],
    },
    safe: {
      paragraphs: [
        "A house that has been made safe leaves the street, so the Tinselmoth cannot choose it. That is how a street gets its gaps.",
        "`make_safe(houses, house)` returns the list of houses without that one, which may leave it empty. You may make a new list, or change the one that you are given. Return it either way.",
      ],
      example: [
        { text: "make_safe([1, 2, 3, 4, 5], 2)", picture: street(FIVE, { 2: "safe" }) },
        { text: "[1, 3, 4, 5]", picture: street([1, 3, 4, 5]) },
      ],
      hints: [
        "`house` is the number of a house, and not its place in the list.",
        '`pets.remove("cat")` takes an item out of a list by its value.',
        "`remove` itself gives `None`. So remove on one line, and return the list on the next.",
      ],
    },
  },
  ideas: [
    "Copy `main()` to a second function and try your ideas there, so that your marks stay. To play it, call it in the last line of your file.",
    "Put the power-ups into play: let the player spend a Clue or a Double Block, let him switch, and make houses safe.",
    "Hide presents in each round, and give points for guarding a house that has one.",
    "Draw the street as ASCII houses, out of characters such as `/`, `_` and `|`.",
    "End with an Escape Report: each round in which he got away, and the house that he robbed.",
    "Play again and again, and keep a high score with the name of its player.",
  ],
};
