public class Solution {
    static long bestStretch(int[] a) {
        return 0;
    }
}
