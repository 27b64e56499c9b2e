name: Standard Bearer
type: Creature - Human Flagbearer
cost: '{1}{W}'
pt: 1/1
abilities:
- kind: rule
  rule: must_be_targeted
  what:
    kind: filter
    all: [Flagbearer]
  by: opponents
