name: Carnage Tyrant
type: Creature - Dinosaur
cost: '{4}{G}{G}'
pt: 7/6
keywords: [trample, hexproof]
abilities:
- {kind: rule, rule: cant_be_countered, zone: stack}
