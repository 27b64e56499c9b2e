name: Council's Judgment
type: Sorcery
cost: '{1}{W}{W}'
abilities:
- kind: spell
  effects:
  - kind: vote
    among:
      kind: filter
      all: [permanent]
      none: [Land]
      controller: opponents
  - {kind: remember, what: result}
  - {kind: move, what: remembered, to: exile}
