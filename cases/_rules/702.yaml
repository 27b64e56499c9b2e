"702.1": {nothing_to_observe: "Says what a keyword is."}
"702.2a": {nothing_to_observe: "Says what kind of ability this is."}
"702.2f": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.3a": {nothing_to_observe: "Says what kind of ability this is."}
"702.3c": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.4a": {nothing_to_observe: "Says what kind of ability this is."}
"702.5b": {nothing_to_observe: "Points to other rules."}
"702.6b": {nothing_to_observe: "Points to other rules."}
"702.6e": {not_covered: "An Equipment with equip planeswalker."}
"702.7a": {nothing_to_observe: "Says what kind of ability this is."}
"702.8b": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.9a": {nothing_to_observe: "Says what kind of ability this is."}
"702.9c": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.10a": {nothing_to_observe: "Says what kind of ability this is."}
"702.10d": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.11a": {nothing_to_observe: "Says what kind of ability this is."}
"702.11h": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.12a": {nothing_to_observe: "Says what kind of ability this is."}
"702.12c": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.13a": {nothing_to_observe: "Says what kind of ability this is."}
"702.13c": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.14b": {nothing_to_observe: "Says what kind of ability this is."}
"702.14e": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.15a": {nothing_to_observe: "Says what kind of ability this is."}
"702.16m": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.16p":
  not_covered: "Benevolent Blessing on a creature that already has attachments of the chosen color."
"702.17a": {nothing_to_observe: "Says what kind of ability this is."}
"702.17c": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.18b": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.19g": {nothing_to_observe: "A second instance has nothing more to allow."}
"702.20a": {nothing_to_observe: "Says what kind of ability this is."}
"702.20c": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.22a": {nothing_to_observe: "Says what kind of ability this is."}
"702.22m": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.28a": {nothing_to_observe: "Says what kind of ability this is."}
"702.28c": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.31a": {nothing_to_observe: "Says what kind of ability this is."}
"702.31c": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.33h": {not_covered: "Stickers, which are left out."}
"702.36a": {nothing_to_observe: "Says what kind of ability this is."}
"702.36c": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.37g": {nothing_to_observe: "Points to other rules."}
"702.49b": {not_covered: "A way to observe which cards are revealed."}
"702.51d": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.56b": {not_covered: "A way to say which instance of a cost is paid."}
"702.61c": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.66c": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.67b": {nothing_to_observe: "Points to other rules."}
"702.78b": {not_covered: "A way to say which instance of a cost is paid."}
"702.85b": {not_covered: "An ability that acts as a player cascades."}
"702.87b": {nothing_to_observe: "Points to other rules."}
"702.89b": {nothing_to_observe: "Says that an older name was replaced."}
"702.90a": {nothing_to_observe: "Says what kind of ability this is."}
"702.111a": {nothing_to_observe: "Says what kind of ability this is."}
"702.118a": {nothing_to_observe: "Says what kind of ability this is."}
"702.118c": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.94b": {nothing_to_observe: "A case cannot see which cards are revealed."}
"702.96c": {not_covered: "Another text-changing effect on an overloaded spell."}
"702.124a": {nothing_to_observe: "Lists the partner abilities."}
"702.124b": {nothing_to_observe: "Is about building a deck."}
"702.124f": {nothing_to_observe: "Is about building a deck."}
"702.124g": {nothing_to_observe: "Is about building a deck."}
"702.124h": {nothing_to_observe: "Is about building a deck."}
"702.124i": {nothing_to_observe: "Is about building a deck."}
"702.124k": {nothing_to_observe: "Is about building a deck."}
"702.124m": {nothing_to_observe: "Is about building a deck."}
"702.126c": {nothing_to_observe: "A second instance has nothing more to allow."}
"702.132a": {not_covered: "A way to script that another player pays for a part of a spell."}
"702.143e": {nothing_to_observe: "Is about keeping paper cards apart."}
"702.143f": {nothing_to_observe: "A case cannot see which cards are revealed."}
"702.145a": {nothing_to_observe: "Says where these abilities are printed."}
"702.152b": {not_covered: "A way to name one of two instances of a cost."}
"702.153b": {not_covered: "A way to name one of two instances of a cost."}
"702.157b": {not_covered: "A way to name one of two instances of a cost."}
"702.158a": {not_covered: "Sectors, which one card uses."}
"702.168f": {nothing_to_observe: "Points to other rules."}
"702.172b": {nothing_to_observe: "Says how these cards look."}
"702.175b": {not_covered: "A way to name one of two instances of a cost."}
"702.128b": {not_covered: "Vizier of Many Faces, the one card that asks whether it was embalmed."}
"702.138d": {not_covered: "A permanent that escapes with an ability."}
"702.143d": {not_covered: "An effect that makes a card foretold and gives it a cost."}
"702.168e": {not_covered: "A disguise cost with X."}
"702.170f": {not_covered: "An effect that lets a card be plotted from a library."}
"702.177b": {not_covered: "An effect that lets an exhaust ability be activated again."}
"702.179c": {not_covered: "An effect that increases a player's speed."}
"702.87c": {nothing_to_observe: "Points to other rules."}
"702.124e": {not_covered: "An effect on a commander's characteristics, or a choice between two commanders."}
"702.124n": {nothing_to_observe: "Defines a term that other rules use."}
"702.155c": {nothing_to_observe: "A second instance has nothing more to allow."}
"702.158b": {not_covered: "Sectors, which one card uses."}
"702.158c": {not_covered: "Sectors, which one card uses."}
"702.158d": {not_covered: "Sectors, which one card uses."}
"702.158e": {not_covered: "Sectors, which one card uses."}
"702.167c": {not_covered: "An ability that speaks of the cards used to craft a permanent."}
"702.170e": {nothing_to_observe: "Defines a term that other rules use."}
"702.177b/1":
  not_covered: "A mana ability with exhaust, activated while another exhaust ability is paid for."
