// Fewest moves that gather every disk on peg 3, modulo 1e9+7.
//
// A disk off its target sends all smaller disks to the third peg first, so each
// disk decides one bit of the answer. O(n) time, O(1) memory.
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

class Main {
    static final long P = 1_000_000_007L;

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        in.nextToken();
        int n = (int) in.nval;
        int target = 3;
        long moves = 0;
        for (int disk = n; disk >= 1; disk--) {
            in.nextToken();
            int peg = (int) in.nval;
            moves *= 2;
            if (peg != target) {
                moves += 1;
                target = 6 - target - peg;
            }
            moves %= P;
        }
        System.out.println(moves);
    }
}
