# Completion for bash, and for zsh after `autoload bashcompinit && bashcompinit`.
# The words come from --help, so plugins are completed too.
_breadth() {
  local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD - 1]} program=${COMP_WORDS[0]} choices=
  local names='/^(Solvers|Other commands|Questions)/,/^$/ s/^  ([a-z][a-z0-9-]*) .*/\1/p'
  if [[ $COMP_CWORD = 1 && $word == -* ]]; then
    choices="--help --version"
  elif [ "$COMP_CWORD" = 1 ]; then
    choices=$("$program" --help 2>/dev/null | sed -nE "$names")
  elif [[ $word == -* ]]; then
    choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p')
  elif [[ $before == --* ]]; then
    choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null |
      sed -nE "s/^  $before ([a-z0-9-]+\|[a-z0-9|-]+)( .*)?$/\1/p" | tr '|' ' ')
  elif [[ $COMP_CWORD = 2 && $before =~ ^(judge|stress|generate)$ ]]; then
    choices=$("$program" judge --list 2>/dev/null | cut -d ' ' -f 1)
  elif [ "$COMP_CWORD" = 2 ]; then
    choices=$("$program" "${COMP_WORDS[1]}" --help 2>/dev/null | sed -nE "$names")
  fi
  # shellcheck disable=SC2207 # The choices hold no spaces.
  COMPREPLY=($(compgen -W "$choices" -- "$word"))
}
complete -o default -F _breadth breadth
