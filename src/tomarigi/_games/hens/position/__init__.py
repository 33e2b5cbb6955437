"""Positions: the table between two turns, as JSON data.

    goal, to_move   the goal card, dealt if left out, and the next seat, by default 0
    deck            the top cards, in drawing order
    players         [{name, yard, rooster, hand, discard}]
    box             the rows of a corrected deck, as in the option `deck`
    neighbour       the house solo's pile, with this round's card already on it

A yard lists rows from the top, each of hens, "coop" and null, and `rooster` is a row and a column
of that list. A hen is "red 3", or {"colour", "value", "eggs", "medals"} for other figures.
A `hand` may be a number of unknown cards.

These keep the rest of a game in play, and a writer of positions can leave them out:

    shuffled        hens with other figures that lie somewhere under `deck`
    redrawn         after a reshuffle, what each seat has drawn from the new deck
    player.corner   the top left cell of the yard's cards, by default "d4"
    player.coops    the faces of its coops, in the order built
    player.seen     [{card, coops_before}]: taken from a pile, and not shown since
"""
