# bash completion for cjudge

_cjudge_flags() {
    local common='-C --color --help --version' limits='--time-limit --memory-limit --no-sanitize --no-sandbox'
    case $1 in
    run) echo "--variant --case --cases --input --format --output --brief --verbose --keep-going --watch --shard --allow-untested -j $limits $common" ;;
    add) echo "--expected --input --name --to --verbose -j $limits $common" ;;
    stress) echo "--variant --seed --for --save --format --output --brief --shard -j $limits $common" ;;
    audit) echo "--variant --seed --save --format --output -j $limits $common" ;;
    inputs) echo "--seed --count --size --check --no-sandbox $common" ;;
    compare) echo "--variant --seed --count --save --no-timing --format --output -j $limits $common" ;;
    recipe) echo "--copy $common" ;;
    reference) echo "--from --copy --no-sandbox $common" ;;
    import) echo "--link --pages --dry-run --update --problem $common" ;;
    list) echo "--names --variant-names --case-names -j $common" ;;
    debug) echo "--variant --case --cases --input $limits $common" ;;
    *) echo "$common" ;;
    esac
}

# Offers the lines of `cjudge list "$@"`. They are matched here, not by compgen, which would expand what a name holds.
_cjudge_offer_names() {
    local name
    while IFS= read -r name; do
        [[ $name == "$current"* ]] && COMPREPLY+=("$(printf %q "$name")")
    done < <("${COMP_WORDS[0]}" "${workspace[@]}" list "$@" 2>/dev/null | sort -u)
}

_cjudge_offer_words() {
    mapfile -t COMPREPLY < <(compgen -W "$1" -- "$current")
}

_cjudge() {
    local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]}
    local commands='run add stress audit compare inputs new import recipe reference list debug clangd' command='' word i
    local free='--expected --input --name --seed --count --for --shard -j --time-limit --memory-limit'
    local valued="$free -C --color --format --size --variant --case --cases --output --to --problem --from --pages"
    local -a workspace=() problem=()
    for ((i = 1; i < COMP_CWORD; i++)); do
        word=${COMP_WORDS[i]}
        [[ $word == -C ]] && workspace=(-C "${COMP_WORDS[i + 1]/#\~/$HOME}")
        [[ $word == -* || " $valued " == *" ${COMP_WORDS[i - 1]} "* ]] && continue
        if [[ -z $command && " $commands " == *" $word "* ]]; then
            command=$word
        elif ((${#problem[@]} == 0)); then
            problem=("$word")
        fi
    done

    # Where nothing is offered, the shell offers files, unless it is told not to.
    COMPREPLY=()
    if [[ " $free " == *" $previous "* ]]; then
        compopt +o default 2>/dev/null
        return 0
    fi
    case $previous:$command:$current in
    --color:*) _cjudge_offer_words 'auto always never' ;;
    --format:compare:*) _cjudge_offer_words 'text json markdown html' ;;
    --format:audit:*) _cjudge_offer_words 'text json' ;;
    --format:*) _cjudge_offer_words 'text json junit csv markdown' ;;
    --size:*) _cjudge_offer_words max ;;
    --variant:*) _cjudge_offer_names --variant-names "${problem[@]}" ;;
    --case:* | --to:*) _cjudge_offer_names --case-names "${problem[@]}" ;;&
    --to:*) mapfile -t COMPREPLY < <(printf '%s\n' "${COMPREPLY[@]}" | grep -iE '[.]jsonl?$') ;;
    --case:* | --cases:* | --output:*) ;;
    --problem:*) _cjudge_offer_names --names ;;
    *:*:-*) _cjudge_offer_words "$(_cjudge_flags "${command:-run}")" ;;
    -C:* | --from:* | *:import:*) compopt +o default -o dirnames 2>/dev/null ;;
    *::*) _cjudge_offer_words "$commands" ;;
    *:new:* | *:clangd:*) ;;
    *) _cjudge_offer_names --names ;;
    esac
    return 0
}

complete -o default -F _cjudge cjudge
