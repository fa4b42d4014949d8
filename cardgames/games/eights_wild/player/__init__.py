"""The simulated player, which sets par and stands behind hints and reviews. docs/par.md has its strength.

Start with `search`, which chooses a play. It sees a round as a `position`, and asks the `evaluator`, a small neural
network, what a position is worth. `features` gives the network its inputs. `par` has the player play a whole round.
"""
