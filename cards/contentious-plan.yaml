name: Contentious Plan
type: Sorcery
cost: '{1}{U}'
abilities:
- kind: spell
  effects:
  - {kind: proliferate}
  - {kind: draw}
