@PICOCLI@
# Adds what picocli's function lacks: a value after an equals sign, and operands that are files or boards.
_flagstar_complete() {
  local word previous typed=() current=${COMP_WORDS[COMP_CWORD]#=}
  # Bash splits --format=csv into three words.
  for word in "${COMP_WORDS[@]:0:$COMP_CWORD}"; do
    if [[ $word != "=" ]]; then typed+=("$word") && previous=$word; fi
  done
  COMP_WORDS=("${typed[@]}" "$current")
  COMP_CWORD=${#typed[@]}
  COMPREPLY=()
  _complete_flagstar
  if [[ $current == -* ]]; then return; fi
  if [[ ${typed[1]:-} == stipple && ${#typed[@]} == 3 && $previous != -* ]]; then previous=stipple-image; fi
  case $previous in
    star) word=$(compgen -W "@BOARDS@" -- "$current"; compgen -f -- "$current") ;;
    score | stipple-image | --invert | --line | --json | --each | --count) word=$(compgen -f -- "$current") ;;
    *) return ;;
  esac
  local IFS=$'\n'
  COMPREPLY=($word)
}
complete -o filenames -F _flagstar_complete flagstar
