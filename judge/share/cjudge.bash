# bash completion for cjudge

_cjudge_flags() {
    local common='-C --color --help --version' limits='--time-limit --memory-limit --no-sanitize --no-sandbox'
    case $1 in
    run) echo "--variant --case --cases --format --output --verbose --keep-going --watch --shard --allow-untested -j $limits $common" ;;
    add) echo "--expected --input --name --to --verbose -j $limits $common" ;;
    stress) echo "--variant --seed --for --save --format --output -j $limits $common" ;;
    audit) echo "--variant --seed --save --format --output -j $limits $common" ;;
    inputs) echo "--seed --count --size --no-sandbox $common" ;;
    compare) echo "--variant --seed --count --save --no-timing --format --output -j $limits $common" ;;
    recipe) echo "--copy $common" ;;
    list) echo "--names -j $common" ;;
    debug) echo "--variant --case --cases $limits $common" ;;
    *) echo "$common" ;;
    esac
}

_cjudge() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local commands='run add stress audit compare inputs new import recipe list debug clangd' command='' words='' word i
    local -a workspace=()
    for ((i = 1; i < COMP_CWORD; i++)); do
        word=${COMP_WORDS[i]}
        [[ -z $command && " $commands " == *" $word "* ]] && command=$word
        [[ $word == -C ]] && workspace=(-C "${COMP_WORDS[i + 1]/#\~/$HOME}")
    done
    case $previous:$command:$current in
    --color:*) words='auto always never' ;;
    --format:compare:*) words='text json markdown html' ;;
    --format:audit:*) words='text json' ;;
    --format:*) words='text json junit' ;;
    -C:* | --cases:* | --output:* | --to:*) return ;;
    *:*:-*) words=$(_cjudge_flags "${command:-run}") ;;
    *::*) words=$commands ;;
    *:import:* | *:new:* | *:clangd:*) return ;;
    *)
        # Names are matched here, not by compgen, which would expand whatever a folder's name holds.
        COMPREPLY=()
        while IFS= read -r word; do
            [[ $word == "$current"* ]] && COMPREPLY+=("$(printf %q "$word")")
        done < <("${COMP_WORDS[0]}" "${workspace[@]}" list --names 2>/dev/null)
        return
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}

complete -o default -F _cjudge cjudge
