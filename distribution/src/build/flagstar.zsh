#compdef flagstar
# Zsh runs this file once. From then on it calls the function at the end, which asks the script for bash.
@BASH@
# Picocli's alias for this builtin of bash comes too late for a file that is autoloaded.
unalias compopt
compopt() { :; }

_flagstar() {
  # Zsh keeps --format=csv as one word.
  if compset -P 1 '--*='; then
    words[CURRENT]=("${IPREFIX%=}" "$PREFIX")
    ((CURRENT++))
    _bash_complete -F _flagstar_complete || _files
  else
    _bash_complete -o filenames -F _flagstar_complete
  fi
}
compdef _flagstar flagstar
_flagstar
