name: True-Name Nemesis
type: Creature - Merfolk Rogue
cost: '{1}{U}{U}'
pt: 3/1
abilities:
- kind: enters
  effects:
  - {kind: decide, what: player}
- kind: keyword
  name: protection
  quality: {kind: filter, controller: chosen_player}
