name: Mirror Gallery
type: Artifact
cost: '{5}'
abilities:
- kind: rule
  rule: ignores_legend_rule
  what: {kind: filter}
