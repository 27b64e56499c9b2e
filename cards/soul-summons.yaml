name: Soul Summons
type: Sorcery
cost: '{1}{W}'
abilities:
- kind: spell
  effects:
  - kind: move
    what: {kind: top_of}
    to: battlefield
    manifested: true
